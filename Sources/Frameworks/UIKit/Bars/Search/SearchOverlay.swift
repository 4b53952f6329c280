import QuartzCore

/// What a search puts over its screen: a veil that cancels it when tapped, and over that, results or suggestions.
final class SearchOverlay: UIView {
    /// An estimate.
    private static let veilColor: UIColor = .adaptive(light: .shade(0x000000, 0.1), dark: .shade(0x000000, 0.4))

    let veil: UIControl = UIControl(frame: .zero)
    private weak var controller: UISearchController?
    private var shown: UIViewController?

    init(controller: UISearchController) {
        self.controller = controller
        super.init(frame: .zero)
        veil.backgroundColor = Self.veilColor
        veil.addAction(UIAction { [weak controller] _ in controller?.isActive = false }, for: .touchUpInside)
        addSubview(veil)
    }

    required init?(coder: NSCoder) { nil }

    /// Where nothing covers the screen, the screen takes the touches.
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let hit = super.hitTest(point, with: event)
        return hit === self ? nil : hit
    }

    func show(_ content: UIViewController?) {
        guard content !== shown else { return }
        shown?.viewIfLoaded?.removeFromSuperview()
        shown = content
        guard let content else { return }
        if content.parent == nil {
            controller?.addChild(content)
            content.didMove(toParent: controller)
        }
        content.view.frame = bounds
        addSubview(content.view)
        KeyboardAvoidance.update(in: self)
    }

    /// Covers `screen`: all of it, with the same safe area, or what lies below a bar that stands within it.
    func cover(_ screen: UIView, below bar: UIView?) {
        guard let container = screen.superview else { return }
        if superview !== container { container.insertSubview(self, aboveSubview: screen) }
        var area = screen.frame
        if let bar, bar.isDescendant(of: screen) {
            area = area.divided(atDistance: bar.convert(bar.bounds, to: container).maxY - area.minY, from: .minYEdge).1
        }
        let hasMoved = frame != area
        frame = area
        let inherited = SafeArea.overlap(of: container.safeAreaInsetsForSubviews, in: container.bounds, with: self)
        let wanted = screen.safeAreaInsets
        let insets = UIEdgeInsets(
            top: max(wanted.top - (area.minY - screen.frame.minY) - inherited.top, 0), left: 0,
            bottom: max(wanted.bottom - inherited.bottom, 0), right: 0)
        if controller?.containerSafeAreaInsets != insets { controller?.containerSafeAreaInsets = insets }
        guard hasMoved else { return }
        veil.frame = bounds
        shown?.view.frame = bounds
        KeyboardAvoidance.update(in: self)
    }
}
