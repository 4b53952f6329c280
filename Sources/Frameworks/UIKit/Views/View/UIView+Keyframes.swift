import QuartzCore

extension UIView {
    /// How a keyframe animation runs.
    public struct KeyframeAnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let allowUserInteraction: Self = Self(rawValue: AnimationOptions.allowUserInteraction.rawValue)
        public static let beginFromCurrentState: Self = Self(rawValue: AnimationOptions.beginFromCurrentState.rawValue)
        public static let calculationModeLinear: Self = []
    }

    public static func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        ViewAnimation(
            curve: .linear(duration: duration), delay: delay, options: AnimationOptions(rawValue: options.rawValue)
        )
        .run(animations, completion: completion)
    }

    /// Animations add up, so a keyframe is just one that starts late.
    public static func addKeyframe(
        withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double,
        animations: @escaping () -> Void
    ) {
        guard let whole = ViewAnimation.current else { return animations() }
        let duration = whole.curve.duration
        CATransaction.animate(
            curve: .linear(duration: duration * frameDuration), delay: whole.delay + duration * frameStartTime,
            changes: animations)
    }
}
