import QuartzCore

extension UITableView {
    /// Makes the recognizer that opens the context menu of the row under a resting finger.
    func makeContextMenuRecognizer() -> UIGestureRecognizer {
        MenuGestureRecognizer { [weak self] point in
            guard let self, !isEditing, let delegate,
                let indexPath = indexPathForRow(at: point), let cell = cellForRow(at: indexPath),
                let configuration = delegate.tableView(self, contextMenuConfigurationForRowAt: indexPath, point: point)
            else { return nil }
            return configuration.makePresentation(for: cell) {
                delegate.tableView(self, willDisplayContextMenu: configuration, animator: $0)
            } willEnd: {
                delegate.tableView(self, willEndContextMenuInteraction: configuration, animator: $0)
            } willCommit: {
                delegate.tableView(self, willPerformPreviewActionForMenuWith: configuration, animator: $0)
            }
        }
    }
}
