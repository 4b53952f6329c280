/// Lays its content out in a row.
public struct HStack<Content: View>: View {
    private let container: ContainerView<StackLayout, Content>

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        container = ContainerView(layout: .row(alignment, spacing: spacing), content: content())
    }

    public var body: some View { container }
}

/// Lays its content out in a column.
public struct VStack<Content: View>: View {
    private let container: ContainerView<StackLayout, Content>

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content)
    {
        container = ContainerView(layout: .column(alignment, spacing: spacing), content: content())
    }

    public var body: some View { container }
}

/// Lays its content out back to front.
public struct ZStack<Content: View>: View {
    private let container: ContainerView<OverlapLayout, Content>

    public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
        container = ContainerView(layout: OverlapLayout(alignment: alignment), content: content())
    }

    public var body: some View { container }
}

enum LayoutPriorityTrait: LayoutTraitKey {
    typealias Value = Double
}

extension View {
    /// Views with a higher priority are offered a stack's room first.
    public func layoutPriority(_ value: Double) -> some View {
        trait(LayoutPriorityTrait.self, value)
    }
}
