import QuartzCore

/// Lies over the app while a menu is open, and takes every touch to it.
final class MenuWindow: UIWindow {
    /// Above the keyboard, and below the status bar.
    private static let level: Level = .statusBar - 0.5

    /// Nil once the menu has begun to close.
    var presentation: MenuPresentation? {
        didSet {
            isUserInteractionEnabled = presentation != nil
            accessibilityElementsHidden = presentation == nil
        }
    }

    func show(over source: UIView) {
        windowLevel = Self.level
        overrideUserInterfaceStyle = source.traitCollection.userInterfaceStyle
        frame = screen.bounds
        isHidden = false
    }

    /// The part of the window that menus may cover.
    var room: CGRect {
        let (safe, margin) = (safeAreaInsets, MenuMetrics.screenMargin)
        return bounds.inset(
            by: UIEdgeInsets(
                top: max(safe.top, margin), left: max(safe.left, margin), bottom: max(safe.bottom, margin),
                right: max(safe.right, margin)))
    }

    override var canBecomeKey: Bool { false }

    override func layoutSubviews() {
        super.layoutSubviews()
        presentation?.windowDidLayOut()
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        if let touch = touches.first { presentation?.touchDown(at: touch.point) }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        presentation?.highlightRow(at: touches.first?.point)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if let touch = touches.first { presentation?.touchUp(at: touch.point) }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        presentation?.highlightRow(at: nil)
    }
}
