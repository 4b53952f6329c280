import QuartzCore

/// The window, over the app's and under the system's, in which the keyboard slides up from the bottom of the screen.
final class KeyboardWindow: UIWindow {
    let keys: KeyboardView = KeyboardView(frame: .zero)
    /// Carries the keys, or the app's own input view, and the accessory above them.
    let dock: UIView = UIView(frame: .zero)
    private var body: UIView?
    private var accessory: UIView?
    private var bodyHeight: CGFloat = 0
    private var accessoryHeight: CGFloat = 0

    /// Where the keyboard is, or is on its way to; nil when it is away or leaving.
    private(set) var shownFrame: CGRect?
    /// Counts the moves, so that one which was overtaken does not report its end.
    private var moveCount: Int = 0
    private(set) lazy var drag: KeyboardDrag = KeyboardDrag(window: self)

    static var installed: KeyboardWindow? { UIScreen.main.windows.lazy.compactMap { $0 as? KeyboardWindow }.first }

    static func install() -> KeyboardWindow {
        let window = KeyboardWindow(frame: UIScreen.main.bounds)
        window.windowLevel = .statusBar - 1
        window.addSubview(window.dock)
        window.isHidden = false
        return window
    }

    override var canBecomeKey: Bool { false }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        shownFrame != nil && dock.frame.contains(point) ? super.hitTest(point, with: event) : nil
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard let shownFrame, shownFrame.width != bounds.width else { return }
        measure()
        move(to: dockedFrame, animated: false)
    }

    func show(body newBody: UIView?, accessory newAccessory: UIView?) {
        for old in [body, accessory] where old !== newBody && old !== newAccessory {
            old?.removeFromSuperview()
        }
        body = newBody
        accessory = newAccessory
        measure()
        let frame = dockedFrame
        if dock.bounds.isEmpty { place(at: frame.offsetBy(dx: 0, dy: frame.height)) }
        if frame != shownFrame { move(to: frame, animated: true) }
    }

    func hide() {
        if shownFrame != nil { move(to: nil, animated: true) }
    }

    private var dockedFrame: CGRect {
        let height = bodyHeight + accessoryHeight
        return CGRect(x: 0, y: bounds.height - height, width: bounds.width, height: height)
    }

    private func measure() {
        func height(of view: UIView) -> CGFloat {
            let fitting = CGSize(width: bounds.width, height: 0)
            return view.bounds.height > 0 ? view.bounds.height : view.systemLayoutSizeFitting(fitting).height
        }
        bodyHeight = body === keys ? KeyboardMetrics(System.configuration).height : body.map(height) ?? 0
        accessoryHeight = accessory.map(height) ?? 0
        UIView.performWithoutAnimation {
            accessory?.frame = CGRect(x: 0, y: 0, width: bounds.width, height: accessoryHeight)
            body?.frame = CGRect(x: 0, y: accessoryHeight, width: bounds.width, height: bodyHeight)
            for case let view? in [accessory, body] {
                dock.addSubview(view)
                view.layoutIfNeeded()
            }
        }
    }

    private func place(at frame: CGRect) {
        UIView.performWithoutAnimation { dock.frame = frame }
    }

    private func move(to frame: CGRect?, animated: Bool) {
        let start = dock.frame
        let end = frame ?? CGRect(origin: CGPoint(x: 0, y: bounds.height), size: start.size)
        let notice = KeyboardNotice(start: start, end: end, isShowing: frame != nil, isAnimated: animated)
        shownFrame = frame
        moveCount += 1
        let count = moveCount
        UIView.animate(along: animated ? Keyboard.curve : nil) {
            dock.frame = end
        } completion: { [weak self] _ in
            guard let self, count == moveCount else { return }
            if frame == nil { isHidden = true }
            notice.postEnd()
        }
        notice.postStart()
        KeyboardAvoidance.update(animated: animated)
    }
}
