import QuartzCore

/// Asks a question in an alert, or offers choices in an action sheet.
@preconcurrency @MainActor
open class UIAlertController: UIViewController {
    public enum Style: Int, Sendable {
        case actionSheet, alert
    }

    public private(set) var preferredStyle: Style = .alert
    public private(set) var actions: [UIAlertAction] = []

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

    open override func loadView() {
        view = AlertView(alert: self)
    }

    override func makePresentationController() -> UIPresentationController {
        AlertPresentationController(presentedViewController: self, presenting: nil)
    }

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

    private func contentDidChange() {
        (viewIfLoaded as? AlertView)?.reload()
        modal.controller?.containerView?.setNeedsLayout()
    }
}

extension UIAlertController: KeyReceiving {
    package func receiveKey(_ key: Key) -> Bool {
        guard key == .return, let preferredAction, preferredAction.isEnabled else { return false }
        close(choosing: preferredAction)
        return true
    }
}
