/// Gives its content a way to scroll the scroll views and lists inside it, or the one around it.
public struct ScrollViewReader<Content: View>: View {
    public var content: (ScrollViewProxy) -> Content

    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
        self.content = content
    }

    public var body: some View { ReaderScope(content: content) }
}

/// Scrolls to a view by its identifier.
@preconcurrency @MainActor
public struct ScrollViewProxy {
    fileprivate weak var reader: ScrollReader?

    /// Puts the view's `anchor` at the same point of the viewport. With none, scrolls only as far as it takes to show it.
    public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
        let (identifier, animated) = (AnyHashable(id), Transaction.current.animation != nil)
        // The view may be one that the same action has just added.
        UpdateQueue.afterLayout { [reader] in
            _ = reader?.containers.first { $0.scroll(to: identifier, anchor: anchor, animated: animated) }
        }
    }
}

/// A box whose content scrolls.
@MainActor
protocol ScrollingContainer: Box {
    /// Returns whether the content has a view with that identifier.
    func scroll(to identifier: AnyHashable, anchor: UnitPoint?, animated: Bool) -> Bool
}

/// The containers that one reader can scroll.
@MainActor
private final class ScrollReader {
    weak var node: Node?
    var inner: WeakBoxes = WeakBoxes()

    var containers: [any ScrollingContainer] {
        let first = node?.list.runs.lazy.compactMap { run -> Box? in
            if case .box(let box) = run { box } else { nil }
        }.first
        let outer: [Box] = first.map { Array(sequence(first: $0, next: \.parent).dropFirst()) } ?? []
        return (inner.all + outer).compactMap { $0 as? any ScrollingContainer }
    }
}

/// The readers that a view is in.
struct ScrollReaders {
    fileprivate var readers: [ScrollReader] = []

    @MainActor
    func add(_ container: some ScrollingContainer) {
        for reader in readers {
            reader.inner.add(container)
        }
    }
}

extension EnvironmentValues {
    var scrollReaders: ScrollReaders {
        get { self[TypeKey()] ?? ScrollReaders() }
        set { self[TypeKey()] = newValue }
    }
}

private struct ReaderScope<Content: View>: PrimitiveView {
    let content: (ScrollViewProxy) -> Content

    static var boxCount: Int? { ViewType.boxCount(of: Content.self) }

    func makeNode() -> ViewNode<Self> { ReaderNode(self) }
}

private final class ReaderNode<Content: View>: WrapperNode<ReaderScope<Content>, DeferredView<Content>> {
    private let reader: ScrollReader = ScrollReader()
    private var derivation: DerivedEnvironment<Bool> = DerivedEnvironment()

    override func refresh() {
        reader.node = self
        let (content, proxy) = (view.content, ScrollViewProxy(reader: reader))
        setContent(
            DeferredView { content(proxy) },
            in: derivation.environment(from: environment, input: true) { $0.scrollReaders.readers.append(reader) })
    }
}
