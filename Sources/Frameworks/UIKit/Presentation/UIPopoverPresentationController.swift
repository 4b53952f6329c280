import QuartzCore

/// The sides from which a popover's arrow may point.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    public static let up: Self = Self(rawValue: 1 << 0)
    public static let down: Self = Self(rawValue: 1 << 1)
    public static let left: Self = Self(rawValue: 1 << 2)
    public static let right: Self = Self(rawValue: 1 << 3)
    public static let any: Self = [.up, .down, .left, .right]
}

/// Says where a popover points. No controller is given one: each takes the form that it has in compact width.
@preconcurrency @MainActor
open class UIPopoverPresentationController: UIPresentationController {
    open var sourceView: UIView?
    open var barButtonItem: UIBarButtonItem?
    open var sourceRect: CGRect = .null
    open var permittedArrowDirections: UIPopoverArrowDirection = .any
}

extension UIViewController {
    public var popoverPresentationController: UIPopoverPresentationController? {
        if modalPresentationStyle == .popover { Unsupported.warn("UIViewController.popoverPresentationController") }
        return nil
    }
}
