/// One tab of a tab view. Its content is made when it first shows.
@preconcurrency @MainActor
public struct Tab<Value: Hashable, Content: View, Label: View>: TabContent {
    public typealias TabValue = Value

    private let value: Value?
    private let content: Content
    private let label: Label

    public init(value: Value, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(optionalValue: value, content: content(), label: label())
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) where Value == Never {
        self.init(optionalValue: nil, content: content(), label: label())
    }

    private init(optionalValue: Value?, content: Content, label: Label) {
        value = optionalValue
        self.content = content
        self.label = label
    }

    public var body: _TabContent<Value> {
        let tab = LazyTab(content: content).tabItem { label }
        return value.map { _TabContent(tab.tag($0)) } ?? _TabContent(tab)
    }
}

extension Tab where Label == EmptyView {
    public init(value: Value, @ViewBuilder content: () -> Content) {
        self.init(optionalValue: value, content: content(), label: EmptyView())
    }

    public init(@ViewBuilder content: () -> Content) where Value == Never {
        self.init(optionalValue: nil, content: content(), label: EmptyView())
    }
}

extension Tab where Label == DefaultTabLabel {
    public init(_ titleKey: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> Content)
    {
        let label = DefaultTabLabel(title: Text(titleKey), icon: Image(systemName: systemImage))
        self.init(optionalValue: value, content: content(), label: label)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, value: Value, @ViewBuilder content: () -> Content) {
        let label = DefaultTabLabel(title: Text(title), icon: Image(systemName: systemImage))
        self.init(optionalValue: value, content: content(), label: label)
    }

    public init(_ titleKey: LocalizedStringKey, image: String, value: Value, @ViewBuilder content: () -> Content) {
        let label = DefaultTabLabel(title: Text(titleKey), icon: Image(image))
        self.init(optionalValue: value, content: content(), label: label)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, value: Value, @ViewBuilder content: () -> Content) {
        let label = DefaultTabLabel(title: Text(title), icon: Image(image))
        self.init(optionalValue: value, content: content(), label: label)
    }

    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
    where Value == Never {
        let label = DefaultTabLabel(title: Text(titleKey), icon: Image(systemName: systemImage))
        self.init(optionalValue: nil, content: content(), label: label)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content)
    where Value == Never {
        let label = DefaultTabLabel(title: Text(title), icon: Image(systemName: systemImage))
        self.init(optionalValue: nil, content: content(), label: label)
    }

    public init(_ titleKey: LocalizedStringKey, image: String, @ViewBuilder content: () -> Content)
    where Value == Never {
        let label = DefaultTabLabel(title: Text(titleKey), icon: Image(image))
        self.init(optionalValue: nil, content: content(), label: label)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, @ViewBuilder content: () -> Content) where Value == Never {
        let label = DefaultTabLabel(title: Text(title), icon: Image(image))
        self.init(optionalValue: nil, content: content(), label: label)
    }
}

/// The label of a tab that was given a title and an image.
public struct DefaultTabLabel: View {
    fileprivate let title: Text
    fileprivate let icon: Image

    public var body: some View {
        Label(title: { title }, icon: { icon })
    }
}

private struct LazyTab<Content: View>: View {
    let content: Content
    @State private var hasAppeared: Bool = false

    var body: some View {
        VStack { if hasAppeared { content } }.onAppear { hasAppeared = true }
    }
}
