import QuartzCore

/// What the diffable data sources of tables and collections both do with snapshots.
extension NSDiffableDataSourceSnapshot {
    /// No difference is computed: identifiers already say where each item went.
    func change(to new: Self) -> TableChange {
        var change = TableChange(
            newSection: { section(at: $0).flatMap(new.indexOfSection) },
            newRow: { item(at: $0).flatMap(new.indexPath) },
            oldSection: { new.section(at: $0).flatMap(indexOfSection) },
            oldRow: { new.item(at: $0).flatMap(indexPath) })
        let sections = Set(new.reloadedSectionIdentifiers.compactMap(indexOfSection))
        let rows = Set(new.reloadedItemIdentifiers.compactMap(indexPath).map(TableItem.init))
        change.isReloaded = { sections.contains($0.section) || rows.contains($0) }
        return change
    }

    mutating func moveItem(at source: IndexPath, to destination: IndexPath) {
        guard let moved = item(at: source) else { return }
        deleteItems([moved])
        if let successor = item(at: destination) {
            insertItems([moved], beforeItem: successor)
        } else {
            appendItems([moved], toSection: section(at: destination.section))
        }
    }
}
