import QuartzCore

/// Shows one action of an alert. A touch that starts on it may end on another, so the alert does the tracking.
final class AlertButtonView: UIView, ElementDescribing {
    /// A long title shrinks to this before it is cut short.
    private static let minimumScaleFactor: CGFloat = 0.58

    let action: UIAlertAction
    private weak var owner: AlertView?
    private let label: UILabel = UILabel()

    var naturalWidth: CGFloat { label.intrinsicContentSize.width + 2 * AlertMetrics.buttonTextInset }

    init(action: UIAlertAction, owner: AlertView) {
        self.action = action
        self.owner = owner
        super.init(frame: .zero)
        site = action.site
        label.text = action.title
        label.textAlignment = .center
        label.lineBreakMode = .byTruncatingMiddle
        label.adjustsFontSizeToFitWidth = true
        label.minimumScaleFactor = Self.minimumScaleFactor
        addSubview(label)
    }

    required init?(coder: NSCoder) {
        nil
    }

    func update(font: UIFont) {
        label.font = font
        label.textColor = !action.isEnabled ? .tertiaryLabel : action.style == .destructive ? .systemRed : .tintColor
    }

    override func layoutSubviews() {
        label.frame = bounds.insetBy(dx: min(AlertMetrics.buttonTextInset, bounds.width / 2), dy: 0)
    }

    func describe(_ element: inout Element) {
        element.role = .button
        element.label = action.title
        element.identifier = action.accessibilityIdentifier
        element.isLeaf = true
        if !action.isEnabled { element.traits.insert(.disabled) }
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        owner?.highlightButton(under: touches.first)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        owner?.highlightButton(under: touches.first)
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if let touch = touches.first { owner?.chooseButton(under: touch) }
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        owner?.highlightButton(under: nil)
    }

    /// A tap here is not for a recognizer on the window.
    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        !(gestureRecognizer is UITapGestureRecognizer)
    }
}
