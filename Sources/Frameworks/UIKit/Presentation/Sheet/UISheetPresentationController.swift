import QuartzCore

/// Presents a card that rises from the bottom, rests at one of its detents, and can be dragged away.
///
/// In regular width the card floats in the middle, and in compact height it fills the screen.
@preconcurrency @MainActor
open class UISheetPresentationController: UIPresentationController {
    private enum Form {
        case attached, floating, fullScreen
    }

    open var detents: [Detent] = [.large()] { didSet { containerView?.setNeedsLayout() } }
    open var selectedDetentIdentifier: Detent.Identifier? { didSet { containerView?.setNeedsLayout() } }
    open var prefersGrabberVisible: Bool = false { didSet { containerView?.setNeedsLayout() } }
    open var preferredCornerRadius: CGFloat? { didSet { containerView?.setNeedsLayout() } }
    open var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
    open var prefersEdgeAttachedInCompactHeight: Bool = false { didSet { containerView?.setNeedsLayout() } }
    open var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false {
        didSet { containerView?.setNeedsLayout() }
    }

    /// At this detent and below, what is behind the sheet is not dimmed and still takes touches.
    open var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { containerView?.setNeedsLayout() } }

    /// How far below its resting place the finger has taken the sheet.
    var dragOffset: CGFloat = 0

    private let grabber: UIView = UIView()
    private var drag: SheetDrag?

    open func animateChanges(_ changes: () -> Void) {
        rearrange(after: changes)
    }

    open func invalidateDetents() {
        containerView?.setNeedsLayout()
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
            let inset = (bounds.width - attachedWidth(in: container)) / 2
            return CGRect(x: inset, y: top, width: bounds.width - 2 * inset, height: bounds.height - top)
        case .floating:
            // A form sheet moves clear of the keyboard. A page sheet is too tall for that to help.
            let clear = presentationStyle == .formSheet ? unobscuredBounds : bounds.inset(by: container.safeAreaInsets)
            let room = clear.insetBy(dx: SheetMetrics.floatingMargin, dy: SheetMetrics.floatingMargin)
            let preferred = presentedViewController.preferredSizeWithBars
            let formSize = preferred.width > 0 && preferred.height > 0 ? preferred : SheetMetrics.formSheetSize
            let size =
                presentationStyle == .formSheet
                ? formSize : CGSize(width: SheetMetrics.pageSheetWidth, height: room.height)
            return room.insetBy(dx: max(0, room.width - size.width) / 2, dy: max(0, room.height - size.height) / 2)
        }
    }

    open override func presentationTransitionWillBegin() {
        contentView.role = .sheet
        contentView.clipsToBounds = true
        contentView.layer.cornerCurve = .continuous
        grabber.backgroundColor = .tertiaryLabel
        grabber.layer.cornerRadius = SheetMetrics.grabberFrame.height / 2
        contentView.addSubview(grabber)
        dragOffset = 0
        drag = drag ?? SheetDrag(sheet: self)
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
        let context = DetentContext(traits: traitCollection, maximum: bottom - highestTop)
        // The keyboard lifts a sheet that it is typing into.
        let isEditing = (UIResponder.firstResponder as? UIView)?.isDescendant(of: contentView) == true
        let base = isEditing ? unobscuredBounds.maxY : bottom
        let active = detents.compactMap { detent in
            detent.resolvedValue(in: context).map { (detent.identifier, max(highestTop, base - max(0, $0)).rounded()) }
        }
        return active.isEmpty ? [(.large, highestTop.rounded())] : active.sorted { $0.1 < $1.1 }
    }

    /// The dimming fades in between the largest undimmed detent and the one above it.
    override var dimmingAmount: CGFloat {
        let stops = stops
        // Every detent is at or below the large one, whether the sheet has that or not.
        if largestUndimmedDetentIdentifier == .large { return 0 }
        guard let index = stops.firstIndex(where: { $0.identifier == largestUndimmedDetentIdentifier }) else {
            return 1
        }
        guard index > 0 else { return 0 }
        let clearTop = stops[index].top
        return min(1, max(0, (clearTop - frameOfContent.minY) / max(1, clearTop - stops[index - 1].top)))
    }

    override var blocksAllBehind: Bool { dimmingAmount > 0 }

    override func letsTouchThrough(at point: CGPoint) -> Bool { !blocksAllBehind }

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
        if traitCollection.verticalSizeClass == .compact {
            return prefersEdgeAttachedInCompactHeight ? .attached : .fullScreen
        }
        return traitCollection.horizontalSizeClass == .regular ? .floating : .attached
    }

    /// Only in compact height is an attached sheet narrower than the screen.
    private func attachedWidth(in container: UIView) -> CGFloat {
        guard traitCollection.verticalSizeClass == .compact else { return container.bounds.width }
        let safeWidth = container.bounds.inset(by: container.safeAreaInsets).width
        let preferred = presentedViewController.preferredContentSize.width
        return widthFollowsPreferredContentSizeWhenEdgeAttached && preferred > 0 ? min(preferred, safeWidth) : safeWidth
    }

    private var presenterTop: CGFloat { max(containerView?.safeAreaInsets.top ?? 0, SheetMetrics.smallestPresenterTop) }
    private var highestTop: CGFloat { presenterTop + SheetMetrics.gapAboveSheet }

    /// How far the presenter has drawn back, from 0 to 1. It does so as the sheet nears its greatest height.
    private var recession: CGFloat {
        guard isShown, form == .attached, let container = containerView, stops.first?.top == highestTop.rounded(),
            traitCollection.verticalSizeClass != .compact, dimmingAmount > 0
        else {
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

    // MARK: The user's moves

    override func userDidAskToDismiss() {
        dismissIfUserMay()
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
