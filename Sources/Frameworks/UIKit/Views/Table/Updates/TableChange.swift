import QuartzCore

/// Says what became of a table's sections and rows, without listing them.
///
/// The table asks only about items that it has shown, so a change costs the same at any row count.
package struct TableChange {
    /// Where an old section or row is now; nil if it was removed.
    package var newSection: (Int) -> Int?
    package var newRow: (IndexPath) -> IndexPath?
    /// Where a present section or row was before; nil if it was inserted.
    package var oldSection: (Int) -> Int?
    package var oldRow: (IndexPath) -> IndexPath?
    /// Whether the view of an old item that survives is to be replaced.
    var isReloaded: (TableItem) -> Bool = { _ in false }
    /// How an old item leaves, and how a new one arrives.
    var exit: (TableItem) -> UITableView.RowAnimation = { _ in .automatic }
    var entrance: (TableItem) -> UITableView.RowAnimation = { _ in .automatic }

    package init(
        newSection: @escaping (Int) -> Int?, newRow: @escaping (IndexPath) -> IndexPath?,
        oldSection: @escaping (Int) -> Int?, oldRow: @escaping (IndexPath) -> IndexPath?
    ) {
        self.newSection = newSection
        self.newRow = newRow
        self.oldSection = oldSection
        self.oldRow = oldRow
    }

    func newItem(for item: TableItem) -> TableItem? {
        guard let indexPath = item.indexPath else {
            return newSection(item.section).map { TableItem(section: $0, slot: item.slot) }
        }
        return newRow(indexPath).map(TableItem.init)
    }

    func oldItem(for item: TableItem) -> TableItem? {
        guard let indexPath = item.indexPath else {
            return oldSection(item.section).map { TableItem(section: $0, slot: item.slot) }
        }
        return oldRow(indexPath).map(TableItem.init)
    }
}
