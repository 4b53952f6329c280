import QuartzCore

/// Where an animation stopped.
public enum UIViewAnimatingPosition: Int, Sendable {
    case end, start, current
}

/// Whether an animator has been started.
public enum UIViewAnimatingState: Int, Sendable {
    case inactive, active, stopped
}

/// Gathers changes to views, and animates them when it is started. It runs forward only, to its end.
@preconcurrency @MainActor
open class UIViewPropertyAnimator: NSObject {
    public let duration: TimeInterval
    public private(set) var isRunning: Bool = false
    open var isUserInteractionEnabled: Bool = true
    open var state: UIViewAnimatingState { isRunning ? .active : .inactive }

    private let curve: TimingCurve
    private var animations: [() -> Void]
    private var completions: [(UIViewAnimatingPosition) -> Void] = []

    private init(duration: TimeInterval, timing: TimingCurve, animations: (() -> Void)?) {
        self.duration = duration
        curve = timing
        self.animations = animations.map { [$0] } ?? []
    }

    public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
        self.init(duration: duration, timing: curve.timing(duration: duration), animations: animations)
    }

    public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
        self.init(
            duration: duration, timing: .spring(duration: duration, dampingRatio: Double(ratio)), animations: animations
        )
    }

    public convenience init(
        duration: TimeInterval, controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint,
        animations: (() -> Void)? = nil
    ) {
        let timing = TimingCurve.bezier(
            Double(point1.x), Double(point1.y), Double(point2.x), Double(point2.y), duration: duration)
        self.init(duration: duration, timing: timing, animations: animations)
    }

    @discardableResult
    open class func runningPropertyAnimator(
        withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
        let animator = UIViewPropertyAnimator(duration: duration, curve: options.curve, animations: animations)
        if let completion { animator.addCompletion(completion) }
        animator.startAnimation(afterDelay: delay)
        return animator
    }

    open func addAnimations(_ animation: @escaping () -> Void) {
        guard isRunning else { return animations.append(animation) }
        UIView.animate(along: curve, changes: animation)
    }

    open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
        completions.append(completion)
    }

    open func startAnimation() {
        startAnimation(afterDelay: 0)
    }

    open func startAnimation(afterDelay delay: TimeInterval) {
        guard !isRunning else { return }
        isRunning = true
        let blocks = animations
        animations = []
        ViewAnimation(curve: curve, delay: delay, options: isUserInteractionEnabled ? .allowUserInteraction : []).run {
            for block in blocks {
                block()
            }
        } completion: { finished in
            let completions = self.completions
            self.completions = []
            self.isRunning = false
            for completion in completions {
                completion(finished ? .end : .current)
            }
        }
    }
}
