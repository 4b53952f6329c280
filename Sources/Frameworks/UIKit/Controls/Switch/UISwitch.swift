import QuartzCore

/// A control that is on or off, and is changed by a tap or a drag.
@preconcurrency @MainActor
open class UISwitch: UIControl, ElementDescribing {
    // Measured on iOS 16.
    private static let size: CGSize = CGSize(width: 51, height: 31)
    private static let thumbInset: CGFloat = 2
    private static let thumbDiameter: CGFloat = 27

    // From Flutter's imitation.
    private static let heldThumbStretch: CGFloat = 7
    private static let disabledAlpha: CGFloat = 0.5
    private static let duration: TimeInterval = 0.2
    private static let commitFraction: CGFloat = 0.7
    private static let reverseFraction: CGFloat = 0.2

    private let track: UIView = UIView()
    private let thumb: UIView = UIView()
    private var value: Bool = false

    /// While a finger is down: where it landed, the side that the thumb is on, and whether a drag has moved it.
    private var drag: (startX: CGFloat, isOn: Bool, hasFlipped: Bool)?

    open var onTintColor: UIColor? { didSet { update(animated: false) } }
    open var thumbTintColor: UIColor? { didSet { update(animated: false) } }

    open var isOn: Bool {
        get { value }
        set { setOn(newValue, animated: false) }
    }

    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: Self.size))
        setContentHuggingPriority(.defaultHigh, for: .horizontal)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
        track.isUserInteractionEnabled = false
        track.clipsToBounds = true
        track.frame = CGRect(origin: .zero, size: Self.size)
        track.layer.cornerRadius = Self.size.height / 2
        thumb.layer.cornerRadius = Self.thumbDiameter / 2
        thumb.layer.shadowOpacity = 0.15
        thumb.layer.shadowOffset = CGSize(width: 0, height: 3)
        thumb.layer.shadowRadius = 4
        addSubview(track)
        track.addSubview(thumb)
        update(animated: false)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open func setOn(_ on: Bool, animated: Bool) {
        guard on != value else { return }
        value = on
        update(animated: animated)
    }

    /// A switch has one size, whatever frame it is given.
    open override var frame: CGRect {
        get { super.frame }
        set { super.frame = transform.isIdentity ? CGRect(origin: newValue.origin, size: Self.size) : newValue }
    }

    open override var intrinsicContentSize: CGSize { Self.size }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

    package override var primaryEvent: Event { .valueChanged }

    package override func stateDidChange() {
        track.alpha = isEnabled ? 1 : Self.disabledAlpha
    }

    package override func appearanceDidChange() {
        super.appearanceDidChange()
        thumb.frame = thumbFrame
    }

    package func describe(_ element: inout Element) {
        element.role = .switch
        element.value = isOn ? "1" : "0"
        element.isLeaf = true
        if !isEnabled { element.traits.insert(.disabled) }
    }

    // MARK: Tracking

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        drag = (touch.location(in: self).x, isOn, false)
        update(animated: true)
        return true
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        guard let current = drag else { return false }
        let towardOtherSide: CGFloat = isOn == isRightToLeft ? 1 : -1
        let progress =
            (touch.location(in: self).x - current.startX) * towardOtherSide / (Self.size.width - Self.size.height)
        let isFlipped = progress >= (current.isOn == isOn ? Self.commitFraction : Self.reverseFraction)
        drag = (current.startX, isOn != isFlipped, current.hasFlipped || isFlipped)
        update(animated: true)
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        guard let finished = drag else { return }
        let oldValue = value
        drag = nil
        value = finished.hasFlipped ? finished.isOn : value != isTouchInside
        update(animated: true)
        if value != oldValue { send(.valueChanged, with: event) }
    }

    open override func cancelTracking(with event: UIEvent?) {
        drag = nil
        update(animated: true)
    }

    /// A sideways drag that starts on a switch moves the switch, not a view around it.
    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard let pan = gestureRecognizer as? UIPanGestureRecognizer, pan.view !== self else {
            return super.gestureRecognizerShouldBegin(gestureRecognizer)
        }
        let movement = pan.translation(in: self)
        return abs(movement.y) >= abs(movement.x)
    }

    // MARK: Look

    private var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }
    private var looksOn: Bool { drag?.isOn ?? value }

    private var thumbFrame: CGRect {
        let width = Self.thumbDiameter + (drag == nil ? 0 : Self.heldThumbStretch)
        let x = looksOn != isRightToLeft ? Self.size.width - Self.thumbInset - width : Self.thumbInset
        return CGRect(x: x, y: Self.thumbInset, width: width, height: Self.thumbDiameter)
    }

    private func update(animated: Bool) {
        UIView.animate(along: animated ? .easeOut(duration: Self.duration) : nil) {
            track.backgroundColor = looksOn ? onTintColor ?? .systemGreen : .secondarySystemFill
            thumb.backgroundColor = thumbTintColor ?? .white
            thumb.frame = thumbFrame
        }
    }
}
