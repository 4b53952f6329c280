import QuartzCore

extension UICollectionView {
    /// The context menu of the item at a point, if the delegate has one. A selected item speaks for the selection.
    func itemMenu(at point: CGPoint) -> MenuPresentation? {
        guard let delegate, let indexPath = indexPathForItem(at: point), let cell = cellForItem(at: indexPath) else {
            return nil
        }
        let others = selection.items.contains(indexPath) ? selection.items.filter { $0 != indexPath } : []
        let configuration = delegate.collectionView(
            self, contextMenuConfigurationForItemsAt: [indexPath] + others, point: point)
        guard let configuration else { return nil }
        return configuration.makePresentation(for: cell) {
            delegate.collectionView(self, willDisplayContextMenu: configuration, animator: $0)
        } willEnd: {
            delegate.collectionView(self, willEndContextMenuInteraction: configuration, animator: $0)
        } willCommit: {
            delegate.collectionView(self, willPerformPreviewActionForMenuWith: configuration, animator: $0)
        }
    }
}
