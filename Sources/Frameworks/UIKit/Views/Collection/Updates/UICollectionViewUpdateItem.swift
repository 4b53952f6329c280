import QuartzCore

/// One operation of an update, as a layout hears of it. A section's index path has `NSNotFound` for its item.
@preconcurrency @MainActor open class UICollectionViewUpdateItem: NSObject {
    public enum Action: Int, Sendable {
        case insert, delete, reload, move, none
    }

    open private(set) var updateAction: Action
    open private(set) var indexPathBeforeUpdate: IndexPath?
    open private(set) var indexPathAfterUpdate: IndexPath?

    init(_ action: Action, from old: TableItem?, to new: TableItem?) {
        updateAction = action
        indexPathBeforeUpdate = old.map { $0.indexPath ?? IndexPath(item: NSNotFound, section: $0.section) }
        indexPathAfterUpdate = new.map { $0.indexPath ?? IndexPath(item: NSNotFound, section: $0.section) }
    }

    static func items(in batch: BatchUpdate, change: TableChange) -> [UICollectionViewUpdateItem] {
        func ordered(_ items: some Sequence<TableItem>) -> [TableItem] {
            items.sorted { ($0.section, $0.indexPath?.item ?? -1) < ($1.section, $1.indexPath?.item ?? -1) }
        }
        var items = ordered(batch.deleted.keys).map { UICollectionViewUpdateItem(.delete, from: $0, to: nil) }
        items += ordered(batch.reloaded.keys).map {
            UICollectionViewUpdateItem(.reload, from: $0, to: change.newItem(for: $0))
        }
        items += ordered(batch.inserted.keys).map { UICollectionViewUpdateItem(.insert, from: nil, to: $0) }
        return items + batch.moves.map { UICollectionViewUpdateItem(.move, from: $0.from, to: $0.to) }
    }
}

extension BatchUpdate {
    /// Lists the operations of a change, by visiting every item. One that now follows a later one counts as moved.
    init(listing change: TableChange, from old: TableStructure, to new: TableStructure) {
        self.init()
        for item in (0..<old.itemCount).lazy.map(old.item) where item.slot != .footer {
            if change.newItem(for: item) == nil {
                deleted[item] = .automatic
            } else if change.isReloaded(item) {
                reloaded[item] = .automatic
            }
        }
        var furthest = -1
        for item in (0..<new.itemCount).lazy.map(new.item) where item.slot != .footer {
            guard let source = change.oldItem(for: item) else {
                inserted[item] = .automatic
                continue
            }
            if old.position(of: source) < furthest { moves.append((source, item)) }
            furthest = max(furthest, old.position(of: source))
        }
    }
}
