/// How far an `AsyncImage` has come with its picture.
public enum AsyncImagePhase: Sendable {
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? {
        if case .success(let image) = self { image } else { nil }
    }

    public var error: (any Error)? {
        if case .failure(let error) = self { error } else { nil }
    }
}

/// A picture that is fetched from a URL, with something in its place until it comes.
public struct AsyncImage<Content: View>: View {
    private struct Request: Equatable {
        let url: URL?
        let scale: CGFloat
    }

    private let request: Request
    private var transaction: Transaction = Transaction()
    /// Nil stands for the standard placeholder.
    private let content: (AsyncImagePhase) -> Content?
    @State private var outcome: (request: Request, phase: AsyncImagePhase)?

    public init(url: URL?, scale: CGFloat = 1) where Content == Image {
        request = Request(url: url, scale: scale)
        content = { $0.image }
    }

    public init<Picture: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Picture,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Picture, Placeholder> {
        self.init(url: url, scale: scale) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        request = Request(url: url, scale: scale)
        self.transaction = transaction
        self.content = content
    }

    public var body: some View {
        let phase = outcome.flatMap { $0.request == request ? $0.phase : nil }
        ZStack {
            if let shown = content(phase ?? .empty) { shown } else { Color(uiColor: .secondarySystemFill) }
        }
        .task(id: request) { await load() }
    }

    private func load() async {
        guard let url = request.url, outcome?.request != request || outcome?.phase.image == nil else { return }
        let phase = await AsyncImagePhase.fetching(url, scale: request.scale)
        if !Task.isCancelled { withTransaction(transaction) { outcome = (request, phase) } }
    }
}

extension AsyncImagePhase {
    /// Fetches and decodes away from the main actor.
    fileprivate static func fetching(_ url: URL, scale: CGFloat) async -> AsyncImagePhase {
        do {
            let data = url.isFileURL ? try Data(contentsOf: url) : try await URLSession.shared.data(from: url).0
            guard let image = UIImage(data: data, scale: scale) else { throw URLError(.cannotDecodeContentData) }
            return .success(Image(uiImage: image))
        } catch {
            return .failure(error)
        }
    }
}
