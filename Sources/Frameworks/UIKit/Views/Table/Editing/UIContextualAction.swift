import QuartzCore

/// A button that a swipe on a row reveals.
@preconcurrency @MainActor open class UIContextualAction: NSObject {
    public enum Style: Int, Sendable {
        case normal, destructive
    }

    /// Carries out the action, and then calls its last argument, which closes the row.
    public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

    open private(set) var style: Style = .normal
    open private(set) var handler: Handler = { _, _, done in done(false) }
    open var title: String?
    open var image: UIImage?
    open var backgroundColor: UIColor!
    open var accessibilityLabel: String?

    public convenience init(style: Style, title: String?, handler: @escaping Handler) {
        self.init()
        self.style = style
        self.title = title
        self.handler = handler
        backgroundColor = style == .destructive ? .systemRed : .systemGray3
    }
}

/// The actions on one side of a row. The first lies at the edge.
@preconcurrency @MainActor open class UISwipeActionsConfiguration: NSObject {
    open private(set) var actions: [UIContextualAction] = []
    open var performsFirstActionWithFullSwipe: Bool = true

    public convenience init(actions: [UIContextualAction]) {
        self.init()
        self.actions = actions
    }
}
