import QuartzCore

/// The keys. A finger works whichever is nearest, and may slide to another before it lifts.
final class KeyboardView: UIView, ElementDescribing {
    // Estimates.
    private static let repeatDelay: TimeInterval = 0.5
    private static let repeatInterval: TimeInterval = 0.1
    private static let previewGrowth: CGFloat = 10
    private static let previewFont: UIFont = .systemFont(ofSize: 36)

    var state: KeyboardState = KeyboardState(input: nil) { didSet { setNeedsLayout() } }

    private var keys: [KeyView] = []
    private var shownLayout: KeyboardLayout?
    private var pressed: KeyView?
    private var lastAction: KeyAction?
    private var nextRepeat: ScheduledAction?
    /// The pressed character, enlarged above the finger.
    private let preview: KeyView = KeyView(action: .gap, cornerRadius: 9)

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .keyboardBackground
        preview.isHidden = true
        preview.accessibilityElementsHidden = true
        addSubview(preview)
    }

    required init?(coder: NSCoder) { nil }

    func describe(_ element: inout Element) {
        element.role = .keyboard
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        let layout = state.layout
        let metrics = KeyboardMetrics(System.configuration, isPad: layout.isPad)
        if layout != shownLayout { makeKeys(for: layout, cornerRadius: metrics.cornerRadius) }
        let scale = traitCollection.pixelScale
        UIView.performWithoutAnimation {
            for (key, frame) in zip(keys, metrics.frames(of: layout, width: bounds.width)) {
                key.face = state.face(for: key.action, isPad: layout.isPad)
                key.frame = CGRect(
                    x: frame.minX.roundedToPixel(scale: scale), y: frame.minY,
                    width: frame.width.roundedToPixel(scale: scale), height: frame.height)
                key.layoutIfNeeded()
            }
        }
    }

    private func makeKeys(for layout: KeyboardLayout, cornerRadius: CGFloat) {
        shownLayout = layout
        for key in keys {
            key.removeFromSuperview()
        }
        keys = layout.rows.joined().map { KeyView(action: $0.action, cornerRadius: cornerRadius) }
        for key in keys where key.action != .gap {
            insertSubview(key, belowSubview: preview)
        }
    }

    // MARK: Touches

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        hold(key(under: touches))
        if pressed?.action == .delete { deleteAndRepeat(after: Self.repeatDelay) }
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        let key = key(under: touches)
        if key !== pressed { hold(key) }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        let action = pressed?.action
        hold(nil)
        guard let action else { return }
        let isRepeated = action == lastAction && touches.first?.tapCount == 2
        lastAction = action
        if action == .dismiss { (state.input as? UIResponder)?.resignFirstResponder() }
        guard let text = state.press(action, isRepeated: isRepeated) else { return }
        state.input?.insertText(text)
        state.followText()
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        hold(nil)
    }

    private func key(under touches: Set<UITouch>) -> KeyView? {
        guard let point = touches.first?.location(in: self) else { return nil }
        func distance(to key: KeyView) -> CGFloat {
            let frame = key.frame
            return hypot(
                max(frame.minX - point.x, point.x - frame.maxX, 0), max(frame.minY - point.y, point.y - frame.maxY, 0))
        }
        let nearest = keys.filter { $0.action != .gap }.min { distance(to: $0) < distance(to: $1) }
        guard let nearest, nearest.face.isEnabled, distance(to: nearest) < nearest.bounds.height / 2 else { return nil }
        return nearest
    }

    private func hold(_ key: KeyView?) {
        nextRepeat?.cancel()
        pressed?.isPressed = false
        pressed = key
        preview.isHidden = true
        guard let key else { return }
        let showsPreview = traitCollection.userInterfaceIdiom == .phone && shownLayout?.isPad == false
        guard showsPreview, key.face.title.count == 1, state.input?.isSecureTextEntry == false else {
            key.isPressed = true
            return
        }
        var frame = key.frame.insetBy(dx: -Self.previewGrowth, dy: -Self.previewGrowth / 2)
        frame.origin.x = min(max(frame.minX, 0), bounds.width - frame.width)
        frame.origin.y = key.frame.minY - frame.height
        preview.frame = frame
        preview.face = KeyView.Face(title: key.face.title, font: Self.previewFont, fill: .characterKey)
        preview.isHidden = false
    }

    private func deleteAndRepeat(after delay: TimeInterval) {
        state.input?.deleteBackward()
        state.followText()
        nextRepeat = AppClock.schedule(after: delay) { [weak self] in
            self?.deleteAndRepeat(after: Self.repeatInterval)
        }
    }
}
