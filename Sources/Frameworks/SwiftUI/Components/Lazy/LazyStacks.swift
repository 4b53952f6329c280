/// The parts of sections that stay in view while their rows scroll.
public struct PinnedScrollableViews: OptionSet, Sendable {
    public static let sectionHeaders: Self = Self(rawValue: 1)
    public static let sectionFooters: Self = Self(rawValue: 2)

    public let rawValue: UInt32

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

/// A column that makes its views only as they scroll into view.
public struct LazyVStack<Content: View>: View {
    private let container: LazyContainer<Content>

    public init(
        alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        let layout = LazyLayout(axis: .vertical, guide: alignment.guide, spacing: spacing, pinned: pinnedViews)
        container = LazyContainer(layout: layout, content: content())
    }

    public var body: some View { container }
}

/// A row that makes its views only as they scroll into view.
public struct LazyHStack<Content: View>: View {
    private let container: LazyContainer<Content>

    public init(
        alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
        @ViewBuilder content: () -> Content
    ) {
        let layout = LazyLayout(axis: .horizontal, guide: alignment.guide, spacing: spacing, pinned: pinnedViews)
        container = LazyContainer(layout: layout, content: content())
    }

    public var body: some View { container }
}

/// A grid that grows downward, and makes its views only as they scroll into view.
public struct LazyVGrid<Content: View>: View {
    private let container: LazyContainer<Content>

    public init(
        columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        let layout = LazyLayout(
            axis: .vertical, guide: alignment.guide, spacing: spacing ?? Boundary.standardGap, pinned: pinnedViews,
            items: columns)
        container = LazyContainer(layout: layout, content: content())
    }

    public var body: some View { container }
}

/// A grid that grows sideways, and makes its views only as they scroll into view.
public struct LazyHGrid<Content: View>: View {
    private let container: LazyContainer<Content>

    public init(
        rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        pinnedViews: PinnedScrollableViews = [], @ViewBuilder content: () -> Content
    ) {
        let layout = LazyLayout(
            axis: .horizontal, guide: alignment.guide, spacing: spacing ?? Boundary.standardGap, pinned: pinnedViews,
            items: rows)
        container = LazyContainer(layout: layout, content: content())
    }

    public var body: some View { container }
}

private struct LazyContainer<Content: View>: SingleBoxView {
    let layout: LazyLayout
    let content: Content

    func makeBox(in node: Node) -> LazyBox {
        LazyBox(layout, node: node)
    }

    func update(_ box: LazyBox, in environment: EnvironmentValues) {
        box.update(layout, content: content, in: environment)
    }
}
