/// Says why a screen has nothing to show, and what can be done about it.
public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
    private static var descriptionGap: CGFloat { 4 }
    private static var actionGap: CGFloat { 16 }
    private static var margin: CGFloat { 32 }

    private let label: Label
    private let description: Description
    private let actions: Actions

    public init(
        @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
        @ViewBuilder actions: () -> Actions = { EmptyView() }
    ) {
        self.label = label()
        self.description = description()
        self.actions = actions()
    }

    public var body: some View {
        VStack(spacing: Self.descriptionGap) {
            label.labelStyle(UnavailableLabelStyle()).font(.title2.bold())
            description.font(.subheadline).foregroundStyle(.secondary)
            actions.font(.subheadline).padding(.top, Self.actionGap - Self.descriptionGap)
        }
        .multilineTextAlignment(.center)
        .environment(\.surroundings, .standard)
        .padding(Self.margin)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

extension ContentUnavailableView where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    public init(_ title: LocalizedStringKey, systemImage name: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: name) }, description: { description })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage name: String, description: Text? = nil) {
        self.init(label: { Label(title, systemImage: name) }, description: { description })
    }

    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }
}

/// The words for a search that found nothing.
public struct SearchUnavailableContent {
    fileprivate static var isJapanese: Bool { MainActor.assumeIsolated { System.configuration.language == "ja" } }

    public struct Label: View {
        fileprivate var query: String = ""

        public var body: some View {
            let titles = isJapanese ? ("結果なし", "“\(query)”の結果なし") : ("No Results", "No Results for “\(query)”")
            SwiftUI.Label(query.isEmpty ? titles.0 : titles.1, systemImage: "magnifyingglass")
        }
    }

    public struct Description: View {
        public var body: some View {
            Text(verbatim: isJapanese ? "スペルを確認するか、新しい検索を試してください。" : "Check the spelling or try a new search.")
        }
    }

    public struct Actions: View {
        public var body: some View { EmptyView() }
    }
}

extension ContentUnavailableView
where
    Label == SearchUnavailableContent.Label, Description == SearchUnavailableContent.Description,
    Actions == SearchUnavailableContent.Actions
{
    public static var search: Self { search(text: "") }

    public static func search(text: String) -> Self {
        Self(label: { Label(query: text) }, description: { Description() }, actions: { Actions() })
    }
}

private struct UnavailableLabelStyle: LabelStyle {
    private static let iconSize: CGFloat = 48
    private static let iconGap: CGFloat = 16

    func makeBody(configuration: Self.Configuration) -> some View {
        VStack(spacing: Self.iconGap) {
            configuration.icon.font(.system(size: Self.iconSize)).foregroundStyle(.secondary).accessibilityHidden(true)
            configuration.title
        }
    }
}
