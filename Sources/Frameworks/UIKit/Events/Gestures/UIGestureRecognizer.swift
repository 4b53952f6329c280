import QuartzCore

/// Watches the touches in a view and its subviews for one gesture.
///
/// A subclass follows the touches and sets `state`. That is only a claim: `GestureArena` decides whether it stands.
@preconcurrency @MainActor
open class UIGestureRecognizer: NSObject {
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        public static var recognized: State { .ended }
    }

    /// How far the present attempt has come in arbitration.
    enum Standing {
        case watching, claiming, granted, failed
    }

    open weak var delegate: (any UIGestureRecognizerDelegate)?
    open var name: String?
    open var cancelsTouchesInView: Bool = true
    open var delaysTouchesBegan: Bool = false
    open var delaysTouchesEnded: Bool = true
    public internal(set) weak var view: UIView?

    /// While this recognizer is undecided, a touch reaches its view only after this long. Scroll views use it.
    package final var touchDelay: TimeInterval = 0

    /// Every touch of the present attempt, oldest first, including those that have lifted.
    package internal(set) final var trackedTouches: [UITouch] = []

    final var standing: Standing = .watching
    final var currentState: State = .possible
    final var hasUnsentChange: Bool = false
    final var isContinuous: Bool = false

    private var targets: [TargetAction] = []
    private var handler: ((UIGestureRecognizer) -> Void)?
    private var requiredFailures: [WeakRecognizer] = []
    private var timeout: ScheduledAction?

    private struct WeakRecognizer {
        weak var recognizer: UIGestureRecognizer?
    }

    public init(target: Any?, action: Selector?) {
        super.init()
        if let target, let action { addTarget(target, action: action) }
    }

    public override convenience init() {
        self.init(target: nil, action: nil)
    }

    /// Makes a recognizer whose action is a closure.
    package convenience init(handler: @escaping (UIGestureRecognizer) -> Void) {
        self.init(target: nil, action: nil)
        self.handler = handler
    }

    open func addTarget(_ target: Any, action: Selector) {
        removeTarget(target, action: action)
        targets.append(TargetAction(target: target, action: action))
    }

    open func removeTarget(_ target: Any?, action: Selector?) {
        targets.removeAll { $0.matches(target: target, action: action) }
    }

    open var isEnabled: Bool = true {
        didSet { if !isEnabled { abandon() } }
    }

    open var state: State {
        get { currentState }
        set {
            guard newValue != .possible, !isOver else { return }
            let givesUp = newValue == .failed || newValue == .cancelled
            if standing == .granted {
                currentState = givesUp ? .cancelled : newValue == .began ? .changed : newValue
                hasUnsentChange = true
            } else if givesUp {
                fail()
            } else {
                isContinuous = isContinuous || newValue != .ended
                currentState = newValue
                standing = .claiming
            }
            UIApplication.shared.touchDispatcher.arena.stateDidChange(of: self)
        }
    }

    // MARK: Touches

    open var numberOfTouches: Int { locatedTouches.count }

    open func location(in view: UIView?) -> CGPoint {
        guard let point = locatedTouches.centroid else { return .zero }
        return (view ?? self.view?.window)?.convertFromScreen(point) ?? point
    }

    open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
        let touches = locatedTouches
        guard touches.indices.contains(touchIndex) else {
            stop("location(ofTouch:in:): index \(touchIndex) is beyond the gesture's \(touches.count) touches.")
        }
        return touches[touchIndex].location(in: view)
    }

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func shouldReceive(_ event: UIEvent) -> Bool { true }

    /// Called when an attempt is over, to forget it.
    open func reset() {}

    open func ignore(_ touch: UITouch, for event: UIEvent) {
        trackedTouches.removeAll { $0 === touch }
    }

    // MARK: Other recognizers

    open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
        requiredFailures.removeAll { $0.recognizer == nil }
        requiredFailures.append(WeakRecognizer(recognizer: otherGestureRecognizer))
    }

    open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
    open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

    /// Called when the claim is granted, before the first action is sent.
    func didRecognize() {}

    // MARK: For the arena and the built-in subclasses

    final var touchesDown: [UITouch] { trackedTouches.filter(\.isDown) }

    /// The touches that give the gesture its place: those that are down, or else the last to lift.
    private var locatedTouches: [UITouch] {
        let down = touchesDown
        guard down.isEmpty, let latest = trackedTouches.map(\.timestamp).max() else { return down }
        return trackedTouches.filter { $0.timestamp == latest }
    }

    /// Whether the attempt has run its course, so that further touches mean nothing to it.
    final var isOver: Bool { currentState == .ended || currentState == .cancelled || currentState == .failed }

    final var isUndecided: Bool { standing == .watching || standing == .claiming }

    final func mayClaim(_ touch: UITouch) -> Bool {
        guard isUndecided, trackedTouches.contains(where: { $0 === touch }) else { return false }
        // One that only observes, and never decides, must not keep the end of a touch from its view.
        return standing == .claiming || timeout != nil || !touchesDown.isEmpty
    }

    final func waits(for other: UIGestureRecognizer) -> Bool {
        requiredFailures.contains { $0.recognizer === other }
            || shouldRequireFailure(of: other)
            || other.shouldBeRequiredToFail(by: self)
            || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
            || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
    }

    final func excludes(_ other: UIGestureRecognizer) -> Bool {
        guard trackedTouches.contains(where: other.trackedTouches.contains) else { return false }
        guard canPrevent(other), other.canBePrevented(by: self) else { return false }
        return delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
            && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
    }

    final func fail() {
        standing = .failed
        currentState = .failed
        cancelTimeout()
    }

    /// Gives up an attempt in progress; a gesture that has begun is cancelled.
    final func abandon() {
        if !trackedTouches.isEmpty { state = .cancelled }
    }

    final func sendActions() {
        handler?(self)
        for target in targets {
            target.send(from: self)
        }
    }

    /// Runs `action` after a delay, unless the attempt is over by then or another timeout replaces this one.
    final func setTimeout(_ delay: TimeInterval, _ action: @escaping @MainActor () -> Void) {
        cancelTimeout()
        timeout = AppClock.schedule(after: delay) { [weak self] in
            self?.timeout = nil
            action()
        }
    }

    final func cancelTimeout() {
        timeout?.cancel()
        timeout = nil
    }

    final func finishAttempt() {
        cancelTimeout()
        reset()
        trackedTouches = []
        standing = .watching
        currentState = .possible
        hasUnsentChange = false
        isContinuous = false
    }
}
