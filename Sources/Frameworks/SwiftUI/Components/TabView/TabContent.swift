/// One or more tabs, each selected by a value of the same type.
@preconcurrency @MainActor
public protocol TabContent<TabValue> {
    associatedtype TabValue: Hashable where TabValue == Body.TabValue
    associatedtype Body: TabContent

    @TabContentBuilder<TabValue> var body: Body { get }
}

/// Tabs as views: one box for each, with its item and its value as traits.
// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _Tabs<TabValue: Hashable>: View {
    let views: AnyView

    public var body: some View { views }
}

/// Tabs as tab content. Every chain of bodies ends in this.
// swift-format-ignore: TypeNamesShouldBeCapitalized
public struct _TabContent<TabValue: Hashable>: TabContent {
    let views: AnyView

    init(_ views: some View) {
        self.views = AnyView(views)
    }

    public var body: Self { return self }
}

extension TabContent {
    fileprivate var tabViews: AnyView {
        (self as? _TabContent<TabValue>)?.views ?? AnyView(StyleBody(style: self) { $0.body.tabViews })
    }

    public func badge(_ count: Int) -> some TabContent<TabValue> {
        _TabContent<TabValue>(tabViews.badge(count))
    }

    public func badge(_ label: Text?) -> some TabContent<TabValue> {
        _TabContent<TabValue>(tabViews.badge(label))
    }

    public func badge(_ key: LocalizedStringKey) -> some TabContent<TabValue> {
        badge(Text(key))
    }

    @_disfavoredOverload
    public func badge(_ label: some StringProtocol) -> some TabContent<TabValue> {
        badge(Text(label))
    }
}

@resultBuilder
@preconcurrency @MainActor
public struct TabContentBuilder<TabValue: Hashable> {
    public static func buildExpression(_ content: some TabContent<TabValue>) -> _TabContent<TabValue> {
        _TabContent(content.tabViews)
    }

    public static func buildExpression<Data, ID>(_ content: ForEach<Data, ID, _Tabs<TabValue>>) -> _TabContent<TabValue>
    {
        _TabContent(content)
    }

    public static func buildBlock(_ content: _TabContent<TabValue>...) -> _TabContent<TabValue> {
        _TabContent(ForEach(content.indices) { content[$0].views })
    }

    public static func buildIf(_ content: _TabContent<TabValue>?) -> _TabContent<TabValue> {
        _TabContent(content?.views)
    }

    public static func buildEither(first: _TabContent<TabValue>) -> _TabContent<TabValue> {
        _TabContent(first.views.id(true))
    }

    public static func buildEither(second: _TabContent<TabValue>) -> _TabContent<TabValue> {
        _TabContent(second.views.id(false))
    }
}

extension ForEach {
    @_disfavoredOverload @preconcurrency @MainActor
    public init<Value>(
        _ data: Data, id: KeyPath<Data.Element, ID>,
        @TabContentBuilder<Value> content: @escaping (Data.Element) -> _TabContent<Value>
    ) where Content == _Tabs<Value> {
        self.init(data, id: id) { _Tabs<Value>(views: content($0).views) }
    }

    @_disfavoredOverload @preconcurrency @MainActor
    public init<Value>(_ data: Data, @TabContentBuilder<Value> content: @escaping (Data.Element) -> _TabContent<Value>)
    where Content == _Tabs<Value>, Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }
}
