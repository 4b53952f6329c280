import QuartzCore

/// Presents a card that rises from the bottom, rests at one of its detents, and can be dragged away.
///
/// In regular width the card floats in the middle, and in compact height it fills the screen.
@preconcurrency @MainActor
open class UISheetPresentationController: UIPresentationController {
    /// A height at which a sheet can rest.
    @preconcurrency @MainActor
    open class Detent: NSObject {
        public struct Identifier: Hashable, RawRepresentable, Sendable {
            public let rawValue: String

            public init(rawValue: String) {
                self.rawValue = rawValue
            }

            public init(_ rawValue: String) {
                self.rawValue = rawValue
            }

            public static let medium: Identifier = Identifier("medium")
            public static let large: Identifier = Identifier("large")
        }

        public let identifier: Identifier
        private let height: (_ maximum: CGFloat) -> CGFloat

        /// `height` works from the greatest height, and like it leaves out the bottom safe area.
        package init(identifier: Identifier, height: @escaping (_ maximum: CGFloat) -> CGFloat) {
            self.identifier = identifier
            self.height = height
        }

        open class func large() -> Detent { Detent(identifier: .large) { $0 } }
        open class func medium() -> Detent { Detent(identifier: .medium) { $0 * SheetMetrics.mediumHeightFraction } }

        func resolve(maximum: CGFloat) -> CGFloat { min(maximum, height(maximum)) }
    }

    private enum Form {
        case attached, floating, fullScreen
    }

    open var detents: [Detent] = [.large()] { didSet { containerView?.setNeedsLayout() } }
    open var selectedDetentIdentifier: Detent.Identifier? { didSet { containerView?.setNeedsLayout() } }
    open var prefersGrabberVisible: Bool = false { didSet { containerView?.setNeedsLayout() } }
    open var preferredCornerRadius: CGFloat? { didSet { containerView?.setNeedsLayout() } }

    /// How far below its resting place the finger has taken the sheet.
    var dragOffset: CGFloat = 0

    private let grabber: UIView = UIView()
    private var drag: SheetDrag?

    open func animateChanges(_ changes: () -> Void) {
        guard containerView != nil else { return changes() }
        UIView.animate(along: transitionCurve) {
            changes()
            arrange()
            contentView.layoutIfNeeded()
        }
    }

    open override var frameOfPresentedViewInContainerView: CGRect {
        guard let container = containerView else { return .zero }
        let bounds = container.bounds
        switch form {
        case .fullScreen:
            return bounds
        case .attached:
            let stops = stops
            let top = (stops.first { $0.identifier == selectedDetentIdentifier } ?? stops.last)?.top ?? highestTop
            return CGRect(x: 0, y: top, width: bounds.width, height: bounds.height - top)
        case .floating:
            let room = bounds.inset(by: container.safeAreaInsets).insetBy(
                dx: SheetMetrics.floatingMargin, dy: SheetMetrics.floatingMargin)
            let preferred = presentedViewController.preferredContentSize
            let formSize = preferred.width > 0 && preferred.height > 0 ? preferred : SheetMetrics.formSheetSize
            let size =
                presentationStyle == .formSheet
                ? formSize : CGSize(width: SheetMetrics.pageSheetWidth, height: room.height)
            return room.insetBy(dx: max(0, room.width - size.width) / 2, dy: max(0, room.height - size.height) / 2)
        }
    }

    open override func presentationTransitionWillBegin() {
        if presentationStyle == .popover, traitCollection.horizontalSizeClass == .regular {
            Unsupported.warn("UIModalPresentationStyle.popover")
        }
        contentView.role = .sheet
        contentView.clipsToBounds = true
        contentView.layer.cornerCurve = .continuous
        grabber.backgroundColor = .tertiaryLabel
        grabber.layer.cornerRadius = SheetMetrics.grabberFrame.height / 2
        contentView.addSubview(grabber)
        drag = SheetDrag(sheet: self)
    }

    open override func dismissalTransitionDidEnd(_ completed: Bool) {
        presenterSurface?.clipsToBounds = presenterSurface is PresentedContentView
    }

    // MARK: Layout

    override var dimmingColor: UIColor? { SheetMetrics.dimming }
    override var surface: UIView? { contentView }
    override var darkensStatusBar: Bool { recession > 0.5 }

    /// Where the sheet can rest, from the highest place to the lowest.
    var stops: [(identifier: Detent.Identifier, top: CGFloat)] {
        guard let container = containerView else { return [] }
        guard form == .attached else { return [(.large, frameOfPresentedViewInContainerView.minY)] }
        let bottom = container.bounds.height - container.safeAreaInsets.bottom
        return detents.map { ($0.identifier, (bottom - $0.resolve(maximum: bottom - highestTop)).rounded()) }.sorted {
            $0.1 < $1.1
        }
    }

    var isDraggable: Bool { form != .fullScreen }

    override var frameOfContent: CGRect {
        var frame = super.frameOfContent
        guard isShown else { return frame }
        frame.origin.y += dragOffset
        if form == .attached, dragOffset < 0 { frame.size.height -= dragOffset }
        return frame
    }

    override func arrange() {
        super.arrange()
        contentView.overriddenTraits = UITraitCollection().changing {
            $0.userInterfaceLevel = .elevated
            if form == .floating, presentationStyle == .formSheet { $0.horizontalSizeClass = .compact }
        }
        contentView.layer.cornerRadius = form == .fullScreen ? 0 : preferredCornerRadius ?? SheetMetrics.cornerRadius
        contentView.layer.maskedCorners =
            form == .attached
            ? [.layerMinXMinYCorner, .layerMaxXMinYCorner]
            : [.layerMinXMinYCorner, .layerMaxXMinYCorner, .layerMinXMaxYCorner, .layerMaxXMaxYCorner]
        grabber.frame = SheetMetrics.grabberFrame.offsetBy(dx: contentView.bounds.midX, dy: 0)
        grabber.isHidden = !prefersGrabberVisible || !isDraggable
        arrangePresenter()
    }

    private var form: Form {
        if traitCollection.verticalSizeClass == .compact { return .fullScreen }
        return traitCollection.horizontalSizeClass == .regular ? .floating : .attached
    }

    private var presenterTop: CGFloat { max(containerView?.safeAreaInsets.top ?? 0, SheetMetrics.smallestPresenterTop) }
    private var highestTop: CGFloat { presenterTop + SheetMetrics.gapAboveSheet }

    /// How far the presenter has drawn back, from 0 to 1. It does so as the sheet nears its greatest height.
    private var recession: CGFloat {
        guard isShown, form == .attached, let container = containerView, stops.first?.top == highestTop.rounded() else {
            return 0
        }
        let start = stops.dropFirst().first?.top ?? container.bounds.height
        return min(1, max(0, (start - frameOfContent.minY) / max(1, start - highestTop)))
    }

    private func arrangePresenter() {
        guard let surface = presenterSurface, surface.bounds.width > 0 else { return }
        let recession = recession
        let frame = surface.untransformedFrame
        let scale: CGFloat = 1 - recession * 2 * SheetMetrics.presenterInset / frame.width
        let shift: CGFloat = recession * (presenterTop - frame.minY) - frame.height * (1 - scale) / 2
        surface.transform = CGAffineTransform(translationX: 0, y: shift).scaledBy(x: scale, y: scale)

        // A sheet behind this one is already rounded and raised.
        guard !(surface is PresentedContentView) else { return }
        if recession > 0 { surface.clipsToBounds = true }
        surface.layer.cornerCurve = .continuous
        surface.layer.cornerRadius = recession * SheetMetrics.cornerRadius
        surface.overriddenTraits = recession > 0 ? UITraitCollection(userInterfaceLevel: .elevated) : nil
    }

    // MARK: Dismissal by the user

    var userMayDismiss: Bool {
        !presentedViewController.holdsModalContent && delegate?.presentationControllerShouldDismiss(self) != false
    }

    override func userDidAskToDismiss() {
        guard userMayDismiss else {
            delegate?.presentationControllerDidAttemptToDismiss(self)
            return
        }
        dismissForUser()
    }

    func dismissForUser() {
        delegate?.presentationControllerWillDismiss(self)
        // The delegate may ask for the presented controller, which has to live until then.
        let presented = presentedViewController
        presented.modal.incoming?.dismiss(animated: true) {
            withExtendedLifetime(presented) { self.delegate?.presentationControllerDidDismiss(self) }
        }
    }

    func settle(at identifier: Detent.Identifier) {
        let changes = stops.count > 1 && identifier != (selectedDetentIdentifier ?? stops.last?.identifier)
        animateChanges {
            dragOffset = 0
            if changes { selectedDetentIdentifier = identifier }
        }
        if changes {
            (delegate as? any UISheetPresentationControllerDelegate)?
                .sheetPresentationControllerDidChangeSelectedDetentIdentifier(self)
        }
    }
}

/// Hears when the user drags a sheet to another detent.
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
    func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
        _ sheetPresentationController: UISheetPresentationController)
}

extension UISheetPresentationControllerDelegate {
    public func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
        _ sheetPresentationController: UISheetPresentationController
    ) {}
}

extension UIViewController {
    /// Whether this controller, or one that it is showing, refuses to be dismissed by the user.
    fileprivate var holdsModalContent: Bool {
        isModalInPresentation || children.contains { $0.isVisible && $0.holdsModalContent }
    }
}
