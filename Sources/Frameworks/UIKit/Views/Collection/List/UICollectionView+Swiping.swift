import QuartzCore

extension UICollectionViewCell: SwipeableCell {}

extension UICollectionView: SwipeHost {
    func row(at point: CGPoint) -> (any SwipeableCell)? {
        guard let indexPath = indexPathForItem(at: point) else { return nil }
        return cellForItem(at: indexPath)
    }

    func indexPath(ofRow row: any SwipeableCell) -> IndexPath? {
        (row as? UICollectionViewCell).flatMap { indexPath(for: $0) }
    }

    func swipeActions(at indexPath: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration? {
        guard let list = layout.stack?.list(inSection: indexPath.section)?.configuration else { return nil }
        let provider =
            isLeading ? list.leadingSwipeActionsConfigurationProvider : list.trailingSwipeActionsConfigurationProvider
        guard let configuration = provider?(indexPath), !configuration.actions.isEmpty else { return nil }
        return configuration
    }

    // A collection's delegate has no counterpart to these.
    func swipeWillBegin(at indexPath: IndexPath) {}
    func swipeDidEnd(at indexPath: IndexPath?) {}

    /// Opens a cell's trailing actions without a swipe, as its delete accessory does.
    func revealTrailingActions(in cell: UICollectionViewCell) {
        guard let indexPath = indexPath(for: cell), let actions = swipeActions(at: indexPath, isLeading: false) else {
            return
        }
        swiper.reveal(actions, in: cell)
    }
}
