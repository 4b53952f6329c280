import QuartzCore

/// Shows a view on a rounded panel beside the control that opened it, until a tap outside or the Escape key.
final class FloatingPanel: UIViewController {
    fileprivate weak var anchor: UIView?
    private var onClose: () -> Void = {}

    static func show(_ content: UIView, size: CGSize, from anchor: UIView, onClose: @escaping () -> Void) {
        guard let root = anchor.window?.rootViewController else { return onClose() }
        let panel = FloatingPanel()
        panel.anchor = anchor
        panel.onClose = onClose
        panel.preferredContentSize = size
        panel.modalPresentationStyle = .overFullScreen
        let surface = UIVisualEffectView(material: .thick)
        surface.contentView.addSubview(content)
        content.frame = surface.contentView.bounds
        content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        surface.tintColor = anchor.tintColor
        surface.overrideUserInterfaceStyle = anchor.traitCollection.userInterfaceStyle
        panel.view = surface
        root.frontmostPresented.present(panel, animated: true)
    }

    override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        onClose()
    }

    override func makePresentationController() -> UIPresentationController {
        PanelPresentationController(presentedViewController: self, presenting: nil)
    }
}

private final class PanelPresentationController: UIPresentationController {
    // Chosen by eye.
    private static let margin: CGFloat = 8
    private static let cornerRadius: CGFloat = 13
    private static let closedScale: CGFloat = 0.2

    override var transitionCurve: TimingCurve { .spring(duration: 0.4, dampingRatio: 0.85) }

    /// Under the anchor if there is room, otherwise over it, and always on the screen.
    override var frameOfPresentedViewInContainerView: CGRect {
        guard let containerView else { return .zero }
        let room = containerView.bounds.inset(by: containerView.safeAreaInsets).insetBy(
            dx: Self.margin, dy: Self.margin)
        let wanted = presentedViewController.preferredContentSize
        let size = CGSize(width: min(wanted.width, room.width), height: min(wanted.height, room.height))
        let below = anchorFrame.maxY + Self.margin
        let y = below + size.height <= room.maxY ? below : anchorFrame.minY - Self.margin - size.height
        return CGRect(
            x: max(room.minX, min(anchorFrame.maxX, room.maxX) - size.width),
            y: max(room.minY, min(y, room.maxY - size.height)), width: size.width, height: size.height)
    }

    private var anchorFrame: CGRect {
        guard let anchor = (presentedViewController as? FloatingPanel)?.anchor else { return .zero }
        return anchor.convert(anchor.bounds, to: containerView)
    }

    override func arrange() {
        let frame = frameOfPresentedViewInContainerView
        let surface: UIView = presentedViewController.view
        surface.layer.cornerRadius = Self.cornerRadius
        surface.clipsToBounds = true
        contentView.role = .popover
        contentView.untransformedFrame = frame
        contentView.layer.shadowPath = CGPath(
            roundedRect: contentView.bounds, cornerWidth: Self.cornerRadius, cornerHeight: Self.cornerRadius,
            transform: nil)
        contentView.layer.shadowOpacity = 0.18
        contentView.layer.shadowRadius = 30
        contentView.alpha = isShown ? 1 : 0
        let closed = CGAffineTransform(translationX: anchorFrame.midX - frame.midX, y: anchorFrame.midY - frame.midY)
        contentView.transform = isShown ? .identity : closed.scaledBy(x: Self.closedScale, y: Self.closedScale)
    }

    override func userDidAskToDismiss() {
        if isShown { presentedViewController.dismiss(animated: true) }
    }
}
