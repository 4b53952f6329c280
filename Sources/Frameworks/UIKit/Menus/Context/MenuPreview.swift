import QuartzCore

/// What a context menu is about, lifted above a blurred screen: a picture of the pressed view, or a controller's view.
@MainActor
final class MenuPreview {
    // Chosen by eye.
    private static let veil: UIColor = .adaptive(light: .shade(0x000000, 0.12), dark: .shade(0x000000, 0.65))
    /// A preview shrinks to no less than this share of the height to make room for a long menu.
    private static let leastHeightShare: CGFloat = 0.4

    /// Called when the preview itself is tapped.
    var onCommit: () -> Void = {}

    private let source: UIView
    private let controller: UIViewController?
    private let backdrop: UIVisualEffectView = UIVisualEffectView(material: .ultraThin)
    private let card: UIView = UIView()
    private var sourceFrame: CGRect = .zero
    private var liftedFrame: CGRect = .zero

    init(of source: UIView, controller: UIViewController?) {
        self.source = source
        self.controller = controller
    }

    var isCustom: Bool { controller != nil }

    func install(in window: MenuWindow) {
        sourceFrame = source.convert(source.bounds, to: UIScreen.main.coordinateSpace)
        backdrop.frame = window.bounds
        backdrop.contentView.backgroundColor = Self.veil
        backdrop.accessibilityViewIsModal = true
        card.bounds.size = naturalSize(in: window.room)
        card.backgroundColor = .secondarySystemGroupedBackground
        card.clipsToBounds = true
        card.layer.cornerRadius = min(MenuMetrics.cornerRadius, min(card.bounds.width, card.bounds.height) / 4)
        card.layer.cornerCurve = .continuous
        card.isUserInteractionEnabled = false
        window.addSubview(backdrop)
        window.addSubview(card)
        controller?.beginAppearanceTransition(true, animated: true)
        if let content = controller?.view ?? pictureOfSource() {
            content.frame = card.bounds
            card.addSubview(content)
        }
        controller?.endAppearanceTransition()
        lower()
    }

    /// Decides where the preview rests so that the menu fits above or below it, and returns that frame.
    func makeRoom(forMenuHeight menuHeight: CGFloat, in room: CGRect) -> CGRect {
        let needed = menuHeight + MenuMetrics.anchorGap
        let natural = card.bounds.size
        let tallest = max(room.height - needed, room.height * Self.leastHeightShare)
        let scale = min(1, room.width / max(1, natural.width), tallest / max(1, natural.height))
        let (width, height) = (natural.width * scale, natural.height * scale)
        liftedFrame = CGRect(
            x: sourceFrame.midX - width / 2, y: sourceFrame.midY - height / 2, width: width, height: height
        )
        .moved(into: room)
        if room.maxY - liftedFrame.maxY < needed, liftedFrame.minY - room.minY < needed {
            liftedFrame.origin.y = max(room.minY, (room.maxY - needed - height).rounded(.down))
        }
        return liftedFrame
    }

    func lift() {
        backdrop.alpha = 1
        card.alpha = 1
        moveCard(to: liftedFrame)
    }

    func lower() {
        backdrop.alpha = 0
        card.alpha = 0
        moveCard(to: sourceFrame)
    }

    func remove() {
        // The app may have taken the controller over, to show it in earnest.
        guard let controller, controller.view.superview === card else { return }
        controller.beginAppearanceTransition(false, animated: true)
        controller.view.removeFromSuperview()
        controller.endAppearanceTransition()
    }

    func commitIfTouched(at point: CGPoint) {
        guard liftedFrame.contains(point) else { return }
        remove()
        onCommit()
    }

    private func moveCard(to frame: CGRect) {
        let scale = frame.width / max(1, card.bounds.width)
        card.center = CGPoint(x: frame.midX, y: frame.midY)
        card.transform = CGAffineTransform(scaleX: scale, y: scale)
    }

    private func naturalSize(in room: CGRect) -> CGSize {
        guard let controller else { return sourceFrame.size }
        controller.loadViewIfNeeded()
        let wanted = controller.preferredContentSize
        return CGSize(
            width: wanted.width > 0 ? wanted.width : room.width,
            height: wanted.height > 0 ? wanted.height : room.height / 2)
    }

    /// A row is pictured as it was before the finger highlighted it.
    private func pictureOfSource() -> UIView? {
        (source as? UITableViewCell)?.setHighlighted(false, animated: false)
        return source.snapshotView(afterScreenUpdates: true)
    }
}
