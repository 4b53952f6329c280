import QuartzCore

/// The selected items of a collection, and the touch that highlights an item and then selects it.
@MainActor final class CollectionSelection {
    private static let fade: TimingCurve = .easeInOut(duration: 0.3)

    private unowned let collection: UICollectionView
    /// In the order in which they were selected.
    private(set) var items: [IndexPath] = []
    private var pressed: IndexPath?

    init(collection: UICollectionView) {
        self.collection = collection
    }

    private var allowsSeveral: Bool {
        collection.isEditing ? collection.allowsMultipleSelectionDuringEditing : collection.allowsMultipleSelection
    }

    private var isAllowed: Bool {
        allowsSeveral || (collection.isEditing ? collection.allowsSelectionDuringEditing : collection.allowsSelection)
    }

    func change(animated: Bool, _ changes: (CollectionSelection) -> Void) {
        guard animated else { return changes(self) }
        UIView.animate(along: Self.fade) {
            changes(self)
            for cell in collection.visibleCells { cell.layoutIfNeeded() }
        }
    }

    func select(_ indexPath: IndexPath) {
        guard !items.contains(indexPath) else { return }
        if !allowsSeveral { clear() }
        items.append(indexPath)
        collection.cellForItem(at: indexPath)?.isSelected = true
    }

    func deselect(_ indexPath: IndexPath) {
        guard let index = items.firstIndex(of: indexPath) else { return }
        items.remove(at: index)
        collection.cellForItem(at: indexPath)?.isSelected = false
    }

    func clear() {
        cancelPress()
        for indexPath in items { deselect(indexPath) }
    }

    /// Selected items stay selected wherever they go, unless they are reloaded.
    func follow(_ change: TableChange) {
        cancelPress()
        items = items.filter { !change.isReloaded(TableItem($0)) }.compactMap(change.newRow)
    }

    // MARK: Touches

    func beginPress(with touch: UITouch) {
        guard pressed == nil, isAllowed, let cell = cell(holding: touch.view),
            let indexPath = collection.indexPath(for: cell),
            collection.delegate?.collectionView(collection, shouldHighlightItemAt: indexPath) ?? true
        else { return }
        pressed = indexPath
        cell.isHighlighted = true
        collection.delegate?.collectionView(collection, didHighlightItemAt: indexPath)
    }

    func movePress(with touch: UITouch) {
        guard let cell = pressed.flatMap(collection.cellForItem) else { return }
        if !cell.bounds.contains(touch.location(in: cell)) { cancelPress() }
    }

    func cancelPress() {
        guard let indexPath = pressed else { return }
        pressed = nil
        collection.cellForItem(at: indexPath)?.isHighlighted = false
        collection.delegate?.collectionView(collection, didUnhighlightItemAt: indexPath)
    }

    func endPress() {
        guard let indexPath = pressed else { return }
        cancelPress()
        if (collection.cellForItem(at: indexPath) as? UICollectionViewListCell)?.takesTap() == true { return }
        let delegate = collection.delegate
        if allowsSeveral, items.contains(indexPath) {
            guard delegate?.collectionView(collection, shouldDeselectItemAt: indexPath) ?? true else { return }
            return deselectForUser(indexPath)
        }
        if delegate?.collectionView(collection, shouldSelectItemAt: indexPath) ?? true {
            if !allowsSeveral, let previous = items.first, previous != indexPath { deselectForUser(previous) }
            select(indexPath)
            delegate?.collectionView(collection, didSelectItemAt: indexPath)
        }
        if !collection.isEditing { delegate?.collectionView(collection, performPrimaryActionForItemAt: indexPath) }
    }

    private func deselectForUser(_ indexPath: IndexPath) {
        deselect(indexPath)
        collection.delegate?.collectionView(collection, didDeselectItemAt: indexPath)
    }

    private func cell(holding view: UIView?) -> UICollectionViewCell? {
        guard let view else { return nil }
        return sequence(first: view, next: \.superview).lazy.compactMap { $0 as? UICollectionViewCell }.first
    }
}
