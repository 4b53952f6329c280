import QuartzCore

/// One button of an alert or an action sheet.
@preconcurrency @MainActor
open class UIAlertAction: NSObject {
    public enum Style: Int, Sendable {
        case `default`, cancel, destructive
    }

    public private(set) var title: String?
    public private(set) var style: Style = .default
    open var accessibilityIdentifier: String?

    open var isEnabled: Bool = true {
        didSet { didChange?() }
    }

    /// Where in the app this action was made.
    package final var site: CallSite = CallSite.current()

    private(set) final var handler: ((UIAlertAction) -> Void)?
    final var didChange: (() -> Void)?

    public convenience init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.init()
        self.title = title
        self.style = style
        self.handler = handler
    }
}
