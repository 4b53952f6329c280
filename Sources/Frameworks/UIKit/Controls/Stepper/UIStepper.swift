import QuartzCore

/// A minus and a plus that change a value by steps, again and again while one is held.
@preconcurrency @MainActor
open class UIStepper: UIControl, ElementDescribing {
    // Measured on iOS 16.
    private static let size: CGSize = CGSize(width: 94, height: 32)
    private static let cornerRadius: CGFloat = 8
    private static let dividerSize: CGSize = CGSize(width: 1, height: 18)

    // Not measured: a held stepper starts slowly, and then speeds up.
    private static let slowInterval: TimeInterval = 0.5
    private static let slowStepCount: Int = 4
    private static let fastInterval: TimeInterval = 0.1

    private let plate: UIView = UIView(frame: CGRect(origin: .zero, size: UIStepper.size))
    private let divider: UIView = UIView()
    private let minus: StepperHalf = StepperHalf(direction: -1)
    private let plus: StepperHalf = StepperHalf(direction: 1)
    private var range: BoundedValue<Double> = BoundedValue(maximum: 100) { didSet { updateHalves() } }
    private var incrementImages: [UInt: UIImage] = [:] { didSet { updateHalves() } }
    private var decrementImages: [UInt: UIImage] = [:] { didSet { updateHalves() } }

    private var heldHalf: StepperHalf? { didSet { updateHalves() } }
    private var repetition: ScheduledAction?
    /// How many steps the present touch has made.
    private var stepCount: Int = 0

    /// Whether each step of a hold is reported, rather than only the last.
    open var isContinuous: Bool = true
    open var autorepeat: Bool = true
    open var wraps: Bool = false { didSet { updateHalves() } }

    open var value: Double {
        get { range.value }
        set { range.setValue(newValue) }
    }

    open var minimumValue: Double {
        get { range.minimum }
        set { range.setMinimum(newValue) }
    }

    open var maximumValue: Double {
        get { range.maximum }
        set { range.setMaximum(newValue) }
    }

    open var stepValue: Double = 1 {
        didSet { if !(stepValue > 0) { stop("UIStepper.stepValue must be greater than 0, but is \(stepValue).") } }
    }

    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: Self.size))
        setContentHuggingPriority(.defaultHigh, for: .horizontal)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
        plate.isUserInteractionEnabled = false
        plate.backgroundColor = .tertiarySystemFill
        plate.layer.cornerRadius = Self.cornerRadius
        plate.clipsToBounds = true
        divider.backgroundColor = .systemFill
        divider.bounds.size = Self.dividerSize
        divider.center = plate.center
        addSubview(plate)
        [minus, plus, divider].forEach(plate.addSubview)
        updateHalves()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open func setIncrementImage(_ image: UIImage?, for state: State) { incrementImages[state.rawValue] = image }
    open func setDecrementImage(_ image: UIImage?, for state: State) { decrementImages[state.rawValue] = image }
    open func incrementImage(for state: State) -> UIImage? { incrementImages[state.rawValue] }
    open func decrementImage(for state: State) -> UIImage? { decrementImages[state.rawValue] }

    /// A stepper has one size, whatever frame it is given.
    open override var frame: CGRect {
        get { super.frame }
        set { super.frame = transform.isIdentity ? CGRect(origin: newValue.origin, size: Self.size) : newValue }
    }

    open override var intrinsicContentSize: CGSize { Self.size }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.size }

    package override var primaryEvent: Event { .valueChanged }

    package override func stateDidChange() {
        updateHalves()
    }

    package override func appearanceDidChange() {
        super.appearanceDidChange()
        updateHalves()
    }

    package func describe(_ element: inout Element) {
        element.role = .stepper
        element.value = String(format: "%.12g", value)
        if !isEnabled { element.traits.insert(.disabled) }
    }

    // MARK: Tracking

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        stepCount = 0
        hold(half(under: touch))
        return true
    }

    open override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let half = isTouchInside ? half(under: touch) : nil
        if half !== heldHalf { hold(half) }
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if stepCount == 0, isTouchInside { step() }
        finishTouch()
    }

    open override func cancelTracking(with event: UIEvent?) {
        finishTouch()
    }

    private func half(under touch: UITouch) -> StepperHalf {
        (touch.location(in: self).x < bounds.midX) == (minus.frame.minX < plus.frame.minX) ? minus : plus
    }

    private func hold(_ half: StepperHalf?) {
        heldHalf = half
        repetition?.cancel()
        guard autorepeat, half != nil else { return }
        let interval = stepCount < Self.slowStepCount ? Self.slowInterval : Self.fastInterval
        repetition = AppClock.enqueue(after: interval) { [weak self] in
            guard let self else { return }
            step()
            hold(heldHalf)
        }
    }

    private func step() {
        guard let heldHalf, heldHalf.isEnabled else { return }
        let next = value + heldHalf.direction * stepValue
        stepCount += 1
        value = !wraps ? next : next > maximumValue ? minimumValue : next < minimumValue ? maximumValue : next
        if isContinuous { send(.valueChanged, with: nil) }
    }

    private func finishTouch() {
        hold(nil)
        if !isContinuous, stepCount > 0 { send(.valueChanged, with: nil) }
    }

    private func updateHalves() {
        let (left, right) = plate.bounds.divided(atDistance: Self.size.width / 2, from: .minXEdge)
        let isRightToLeft = effectiveUserInterfaceLayoutDirection == .rightToLeft
        minus.frame = isRightToLeft ? right : left
        plus.frame = isRightToLeft ? left : right
        update(minus, canStep: value > minimumValue, images: decrementImages)
        update(plus, canStep: value < maximumValue, images: incrementImages)
        divider.isHidden = minus.isPressed || plus.isPressed
    }

    private func update(_ half: StepperHalf, canStep: Bool, images: [UInt: UIImage]) {
        half.isEnabled = isEnabled && (canStep || wraps)
        half.isPressed = half.isEnabled && half === heldHalf
        let state: State = !half.isEnabled ? .disabled : half.isPressed ? .highlighted : .normal
        half.image = images[state.rawValue] ?? images[State.normal.rawValue]
    }
}
