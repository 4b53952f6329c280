import QuartzCore

/// Tells the app which rows are about to scroll into view, and which of those no longer are.
@MainActor final class TablePrefetcher {
    /// How many items ahead of the viewport are announced.
    private static let distance: Int = 12

    private unowned let table: UITableView
    private var lastVisible: Range<Int> = 0..<0
    private var requested: [Int] = []

    init(table: UITableView) {
        self.table = table
    }

    /// Forgets the requests, whose positions a change has made meaningless.
    func reset() {
        lastVisible = 0..<0
        requested = []
    }

    func update(visible: Range<Int>) {
        guard let source = table.prefetchDataSource, table.isPrefetchingEnabled, table.tiler.hasCounts,
            !visible.isEmpty, visible != lastVisible
        else { return }
        let structure = table.tiler.geometry.structure
        let isGoingUp = visible.lowerBound < lastVisible.lowerBound || visible.upperBound < lastVisible.upperBound
        let wanted: [Int] =
            isGoingUp
            ? (max(visible.lowerBound - Self.distance, 0)..<visible.lowerBound).reversed()
            : Array(visible.upperBound..<min(visible.upperBound + Self.distance, structure.itemCount))
        let added = wanted.filter { !requested.contains($0) }.compactMap { structure.item(at: $0).indexPath }
        let dropped = requested.filter { !wanted.contains($0) && !visible.contains($0) }
            .compactMap { structure.item(at: $0).indexPath }
        lastVisible = visible
        requested = wanted
        if !dropped.isEmpty { source.tableView(table, cancelPrefetchingForRowsAt: dropped) }
        if !added.isEmpty { source.tableView(table, prefetchRowsAt: added) }
    }
}
