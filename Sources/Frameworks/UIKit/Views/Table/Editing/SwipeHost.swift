import QuartzCore

/// A row that can slide aside.
@MainActor protocol SwipeableCell: UIView {
    var isSwiped: Bool { get set }
    /// Restores the colour and corners that its state calls for.
    func updateSurface()
}

/// A table or a collection, as far as swiping its rows is concerned.
@MainActor protocol SwipeHost: UIScrollView {
    var isEditing: Bool { get }
    func row(at point: CGPoint) -> (any SwipeableCell)?
    func indexPath(ofRow row: any SwipeableCell) -> IndexPath?
    func swipeActions(at indexPath: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration?
    func swipeWillBegin(at indexPath: IndexPath)
    /// The index path is nil if the row has been deleted.
    func swipeDidEnd(at indexPath: IndexPath?)
}

extension UITableViewCell: SwipeableCell {
    func updateSurface() {
        backdrop.updateSurface()
    }
}

extension UITableView: SwipeHost {
    func row(at point: CGPoint) -> (any SwipeableCell)? {
        guard let indexPath = indexPathForRow(at: point) else { return nil }
        return cellForRow(at: indexPath)
    }

    func indexPath(ofRow row: any SwipeableCell) -> IndexPath? {
        (row as? UITableViewCell).flatMap { indexPath(for: $0) }
    }

    func swipeActions(at indexPath: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration? {
        editingRules.swipeActions(at: indexPath, isLeading: isLeading)
    }

    func swipeWillBegin(at indexPath: IndexPath) {
        delegate?.tableView(self, willBeginEditingRowAt: indexPath)
    }

    func swipeDidEnd(at indexPath: IndexPath?) {
        delegate?.tableView(self, didEndEditingRowAt: indexPath)
    }
}
