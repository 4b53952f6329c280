import QuartzCore

/// What a cell needs to know of the table around it.
@MainActor struct CellPlacement: Equatable {
    var metrics: TableMetrics
    var isFirstInSection: Bool = false
    var isLastInSection: Bool = false
    var hasIndex: Bool = false
    /// Nil where the table draws no separators.
    var separatorColor: UIColor?
    var separatorInset: UIEdgeInsets?

    /// The corners that the cell shares with its section's card.
    var roundedCorners: CACornerMask {
        var corners: CACornerMask = []
        if isFirstInSection { corners.formUnion([.layerMinXMinYCorner, .layerMaxXMinYCorner]) }
        if isLastInSection { corners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
        return corners
    }
}

extension CellPlacement {
    init(table: UITableView, indexPath: IndexPath) {
        let next = IndexPath(row: indexPath.row + 1, section: indexPath.section)
        self.init(
            metrics: table.metrics, isFirstInSection: indexPath.row == 0,
            isLastInSection: !table.tiler.geometry.structure.contains(TableItem(next)),
            hasIndex: table.indexView != nil,
            separatorColor: table.separatorStyle == .none ? nil : table.separatorColor ?? .separator,
            separatorInset: table.customSeparatorInset)
    }
}
