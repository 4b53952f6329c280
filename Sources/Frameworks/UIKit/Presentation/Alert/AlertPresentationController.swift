import QuartzCore

/// Fades an alert in at the middle of the safe area, or slides an action sheet up to the bottom of it.
final class AlertPresentationController: UIPresentationController {
    private var hasBeenShown: Bool = false

    private var alert: UIAlertController? { presentedViewController as? UIAlertController }
    private var isAlert: Bool { alert?.preferredStyle != .actionSheet }

    override var transitionCurve: TimingCurve { AlertMetrics.curve }
    override var dimmingColor: UIColor? { AlertMetrics.dimming }

    override var frameOfPresentedViewInContainerView: CGRect {
        guard let container = containerView else { return .zero }
        let safeArea = unobscuredBounds
        let room = safeArea.insetBy(dx: AlertMetrics.gap, dy: AlertMetrics.gap)
        let size = presentedViewController.view.sizeThatFits(room.size)
        let bottom = container.safeAreaInsets.bottom > 0 ? safeArea.maxY : room.maxY
        let scale = traitCollection.pixelScale
        let top: CGFloat = isAlert ? room.midY - size.height / 2 : bottom - size.height
        return CGRect(
            x: (room.midX - size.width / 2).roundedToPixel(scale: scale), y: top.roundedToPixel(scale: scale),
            width: size.width, height: size.height)
    }

    override var frameOfContent: CGRect { isAlert ? frameOfPresentedViewInContainerView : super.frameOfContent }

    override func arrange() {
        super.arrange()
        guard isAlert else { return }
        hasBeenShown = hasBeenShown || isShown
        contentView.alpha = isShown ? 1 : 0
        let scale = hasBeenShown ? 1 : AlertMetrics.entryScale
        contentView.transform = CGAffineTransform(scaleX: scale, y: scale)
    }

    override func presentationTransitionWillBegin() {
        guard let alert else { return }
        if isAlert, alert.title == nil, alert.message == nil, alert.actions.isEmpty {
            stop("An alert must have a title, a message or an action to display.")
        }
        alert.alertView?.isInPopover = false
    }

    override func contentDidInstall() {
        alert?.textFields?.first?.becomeFirstResponder()
    }

    override func dismissalTransitionWillBegin() {
        contentView.endEditing(true)
    }

    override func userDidTapOutside() {
        if !isAlert { userDidAskToDismiss() }
    }

    override func userDidAskToDismiss() {
        if let action = alert?.cancelAction, action.isEnabled { alert?.close(choosing: action) }
    }

    override func appDidEnterBackground() {
        alert?.close(choosing: alert?.cancelAction, animated: false)
    }
}
