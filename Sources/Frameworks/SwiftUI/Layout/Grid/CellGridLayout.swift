/// Makes each column as wide as its widest cell, and then each row as tall as its tallest.
struct CellGridLayout: ContainerLayout {
    private struct Cell {
        let box: Box
        let row: Int
        var columns: Range<Int>
        let isInRow: Bool

        func tracks(along axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
    }

    /// The columns or the rows.
    private struct Tracks {
        var lengths: [CGFloat]
        let gap: CGFloat

        func start(of index: Int) -> CGFloat { lengths[..<index].reduce(0) { $0 + $1 + gap } }
        func length(of span: Range<Int>) -> CGFloat { max(lengths[span].reduce(-gap) { $0 + $1 + gap }, 0) }
        var total: CGFloat { length(of: lengths.indices) }
    }

    let alignment: Alignment
    let horizontalSpacing: CGFloat?
    let verticalSpacing: CGFloat?

    var axis: Axis? { .vertical }

    func arrange(_ children: [Box], for proposal: ProposedViewSize) -> Arrangement {
        let cells = cells(of: children)
        let columns = tracks(for: cells, along: .horizontal, room: proposal.width) { _ in proposal.height }
        let rows = tracks(for: cells, along: .vertical, room: proposal.height) { columns.length(of: $0.columns) }
        let areas = cells.map { cell in
            CGRect(
                x: columns.start(of: cell.columns.lowerBound), y: rows.start(of: cell.row),
                width: columns.length(of: cell.columns), height: rows.lengths[cell.row])
        }
        let proposals = areas.map { ProposedViewSize(width: $0.size.width, height: $0.size.height) }
        let dimensions = zip(cells, proposals).map { $0.box.dimensions(for: $1) }
        var columnAlignments: [Range<Int>: HorizontalAlignment] = [:]
        var baselines: [Int: CGFloat] = [:]
        for (cell, dimensions) in zip(cells, dimensions) {
            if let own = cell.box.trait(GridColumnAlignmentTrait.self) { columnAlignments[cell.columns] = own }
            let guide = rowAlignment(of: cell).guide
            if guide.comesFromText { baselines[cell.row] = max(baselines[cell.row] ?? 0, dimensions[guide]) }
        }
        var arrangement = Arrangement(size: CGSize(width: columns.total, height: rows.total))
        for (index, cell) in cells.enumerated() {
            let (area, view) = (areas[index], dimensions[index])
            let container = ViewDimensions(size: area.size) { _ in nil }
            let (across, down) = (
                (columnAlignments[cell.columns] ?? alignment.horizontal).guide, rowAlignment(of: cell).guide
            )
            var offset = CGPoint(
                x: container[across] - view[across], y: (baselines[cell.row] ?? container[down]) - view[down])
            if let anchor = cell.box.trait(GridAnchorTrait.self) {
                offset = CGPoint(x: (area.width - view.width) * anchor.x, y: (area.height - view.height) * anchor.y)
            }
            let origin = CGPoint(x: area.origin.x + offset.x, y: area.origin.y + offset.y)
            arrangement.children.append(.init(box: cell.box, origin: origin, proposal: proposals[index]))
        }
        return arrangement
    }

    private func rowAlignment(of cell: Cell) -> VerticalAlignment {
        cell.box.trait(GridRowTrait.self)?.alignment ?? alignment.vertical
    }

    private func cells(of children: [Box]) -> [Cell] {
        var cells: [Cell] = []
        for child in children {
            let row = child.trait(GridRowTrait.self)
            let previous = cells.last
            let continues = row != nil && previous?.box.trait(GridRowTrait.self) == row
            let column = continues ? previous?.columns.upperBound ?? 0 : 0
            cells.append(
                Cell(
                    box: child, row: (previous?.row ?? -1) + (continues ? 0 : 1),
                    columns: column..<column + max(child.trait(GridSpanTrait.self) ?? 1, 1), isInRow: row != nil))
        }
        let count = cells.map(\.columns.upperBound).max() ?? 0
        for index in cells.indices where !cells[index].isInRow { cells[index].columns = 0..<count }
        return cells
    }

    /// Shares the room out as a stack does, from the least flexible track to the most.
    private func tracks(for cells: [Cell], along axis: Axis, room: CGFloat?, across: (Cell) -> CGFloat?) -> Tracks {
        let count = cells.map { $0.tracks(along: axis).upperBound }.max() ?? 0
        let gap =
            (axis == .horizontal ? horizontalSpacing : verticalSpacing)
            ?? Boundary.gap(from: .plain, to: .plain, along: axis)
        let sized = cells.filter {
            $0.box.trait(GridUnsizedAxesTrait.self)?.contains(axis == .horizontal ? .horizontal : .vertical) != true
        }
        let members = Dictionary(grouping: sized) { $0.tracks(along: axis) }
        func length(of span: Range<Int>, offered: CGFloat?) -> CGFloat {
            (members[span] ?? []).map {
                $0.box.size(for: ProposedViewSize(along: axis, offered, across: across($0)))[axis]
            }.max() ?? 0
        }
        var tracks = Tracks(lengths: Array(repeating: 0, count: count), gap: gap)
        let flexibilities = (0..<count).map {
            length(of: $0..<$0 + 1, offered: .infinity) - length(of: $0..<$0 + 1, offered: 0)
        }
        for (served, index) in (0..<count).sorted(by: { flexibilities[$0] < flexibilities[$1] }).enumerated() {
            let share = room.map { $0.isFinite ? max($0 - tracks.total, 0) / CGFloat(count - served) : $0 }
            tracks.lengths[index] = length(of: index..<index + 1, offered: share)
        }
        // A cell that spans several tracks and needs more than they have widens them all alike.
        for span in members.keys.filter({ $0.count > 1 }).sorted(by: {
            ($0.count, $0.lowerBound) < ($1.count, $1.lowerBound)
        }) {
            let present = tracks.length(of: span)
            guard present.isFinite else { continue }
            let offered = room.map { $0.isFinite ? present + max($0 - tracks.total, 0) : $0 }
            let lack = max(length(of: span, offered: offered) - present, 0)
            for index in span { tracks.lengths[index] += lack / CGFloat(span.count) }
        }
        return tracks
    }
}
