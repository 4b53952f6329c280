import QuartzCore

/// Asks a question in an alert, or offers choices in an action sheet.
@preconcurrency @MainActor
open class UIAlertController: UIViewController {
    public enum Style: Int, Sendable {
        case actionSheet, alert
    }

    public private(set) var preferredStyle: Style = .alert
    public private(set) var actions: [UIAlertAction] = []
    public private(set) var textFields: [UITextField]?

    /// Where in the app this alert was made.
    package final var site: CallSite = CallSite.current()

    /// Called when the user has closed the alert, after the handler of the chosen action if there is one.
    package final var didClose: (() -> Void)?

    open override var title: String? {
        didSet { contentDidChange() }
    }

    open var message: String? {
        didSet { contentDidChange() }
    }

    open var preferredAction: UIAlertAction? {
        didSet {
            if let preferredAction, !actions.contains(preferredAction) {
                stop("An alert's preferredAction must be one of its actions: add it first.")
            }
            contentDidChange()
        }
    }

    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init(nibName: nil, bundle: nil)
        self.preferredStyle = preferredStyle
        self.title = title
        self.message = message
    }

    open func addAction(_ action: UIAlertAction) {
        if action.style == .cancel, cancelAction != nil {
            stop("An alert can have only one action with the style .cancel, and \"\(action.title ?? "")\" is a second.")
        }
        actions.append(action)
        action.didChange = { [weak self] in self?.contentDidChange() }
        contentDidChange()
    }

    open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
        let field = UITextField(frame: .zero)
        field.font = AlertMetrics(isAlert: true, traits: traitCollection).fieldFont
        add(field)
        configurationHandler?(field)
    }

    /// Shows a field that was made elsewhere.
    package final func add(_ field: UITextField) {
        guard preferredStyle == .alert else {
            stop("A text field can be added only to an alert, and this UIAlertController is an action sheet.")
        }
        let index = textFields?.count ?? 0
        textFields = (textFields ?? []) + [field]
        field.addAction(
            UIAction { [weak self] _ in self?.returnWasPressed(inFieldAt: index) }, for: .editingDidEndOnExit)
        contentDidChange()
    }

    open override func loadView() {
        view = AlertView(alert: self)
    }

    override func makePresentationController() -> UIPresentationController {
        preferredStyle == .alert
            ? AlertPresentationController(presentedViewController: self, presenting: nil)
            : ActionSheetPopoverController(presentedViewController: self, presenting: nil)
    }

    var alertView: AlertView? { viewIfLoaded as? AlertView }

    var cancelAction: UIAlertAction? { actions.first { $0.style == .cancel } }

    /// Closes the alert as the user asked. The handler runs once it has gone, so that it can present something else.
    func close(choosing action: UIAlertAction?, animated: Bool = true) {
        guard let presentation = modal.incoming, !isClosing else { return }
        isClosing = true
        presentation.dismiss(animated: animated) {
            self.isClosing = false
            if let action { action.handler?(action) }
            self.didClose?()
        }
    }

    private var isClosing: Bool = false

    /// Return moves to the next field, and from the last one chooses the action that is plainly meant.
    private func returnWasPressed(inFieldAt index: Int) {
        if let next = textFields?.dropFirst(index + 1).first {
            next.becomeFirstResponder()
            return
        }
        let defaults = actions.filter { $0.style == .default }
        if let action = preferredAction ?? (defaults.count == 1 ? defaults.first : nil), action.isEnabled {
            close(choosing: action)
        }
    }

    private func contentDidChange() {
        alertView?.reload()
        modal.incoming?.controller.containerView?.setNeedsLayout()
    }
}

extension UIAlertController: KeyReceiving {
    package func receiveKey(_ key: Key) -> Bool {
        guard key == .return, let preferredAction, preferredAction.isEnabled else { return false }
        close(choosing: preferredAction)
        return true
    }
}
