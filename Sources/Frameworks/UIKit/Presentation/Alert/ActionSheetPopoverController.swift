import QuartzCore

/// Presents an action sheet as a popover, in which a tap outside takes the place of the cancel button.
final class ActionSheetPopoverController: UIPopoverPresentationController {
    private var alert: UIAlertController? { presentedViewController as? UIAlertController }

    override func makeStandIn(for style: UIModalPresentationStyle) -> UIPresentationController {
        AlertPresentationController(presentedViewController: presentedViewController, presenting: nil)
    }

    override func presentationTransitionWillBegin() {
        super.presentationTransitionWillBegin()
        contentView.role = nil
        alert?.alertView?.isInPopover = true
    }

    override func contentSize(fitting room: CGSize) -> CGSize {
        presentedViewController.view.sizeThatFits(room)
    }

    override func userDidAskToDismiss() {
        guard userMayDismiss, alert?.cancelAction?.isEnabled != false else { return }
        alert?.close(choosing: alert?.cancelAction)
    }

    override func appDidEnterBackground() {
        alert?.close(choosing: alert?.cancelAction, animated: false)
    }
}
