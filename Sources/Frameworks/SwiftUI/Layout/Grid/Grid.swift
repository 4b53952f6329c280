/// Lines up the cells of its rows in columns. A view that is not in a row spans the whole grid.
public struct Grid<Content: View>: View {
    private let container: ContainerView<CellGridLayout, Content>

    public init(
        alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
        @ViewBuilder content: () -> Content
    ) {
        container = ContainerView(
            layout: CellGridLayout(
                alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing),
            content: content())
    }

    public var body: some View { container }
}

/// One row of a grid, with a cell for each view of its content. Outside a grid it is like a `Group`.
public struct GridRow<Content: View>: View {
    private let alignment: VerticalAlignment?
    private let content: Content

    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    public var body: some View { content.wrappingBoxes(in: RowMembership(alignment: alignment)) }
}

/// The row that a cell belongs to.
struct GridRowTrait: TraitKey, Equatable {
    typealias Value = GridRowTrait

    let row: ObjectIdentifier?
    let alignment: VerticalAlignment?
}

private struct RowMembership: BoxModifier {
    let alignment: VerticalAlignment?

    func makeBox(around content: Box, in node: Node) -> WrapperBox {
        WrapperBox(content: content, node: node)
    }

    func update(_ box: WrapperBox, in environment: EnvironmentValues) {
        let membership = GridRowTrait(row: box.node.map(ObjectIdentifier.init), alignment: alignment)
        guard box.trait(GridRowTrait.self) != membership else { return }
        box.setTrait(GridRowTrait.self, to: membership)
        box.invalidateSize()
    }
}

enum GridSpanTrait: LayoutTraitKey {
    typealias Value = Int
}

enum GridAnchorTrait: LayoutTraitKey {
    typealias Value = UnitPoint
}

enum GridColumnAlignmentTrait: LayoutTraitKey {
    typealias Value = HorizontalAlignment
}

enum GridUnsizedAxesTrait: LayoutTraitKey {
    typealias Value = Axis.Set
}

extension View {
    /// How many of a grid's columns this cell spans.
    public func gridCellColumns(_ count: Int) -> some View {
        trait(GridSpanTrait.self, count)
    }

    /// Places this view in its cell by a point, rather than by the row's and the column's alignment.
    public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
        trait(GridAnchorTrait.self, anchor)
    }

    /// Aligns every cell of this cell's column.
    public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
        trait(GridColumnAlignmentTrait.self, guide)
    }

    /// Has this view take the size of its column or row along these axes, without asking for more.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
        trait(GridUnsizedAxesTrait.self, axes)
    }
}
