import QuartzCore

/// Lets flings in quick succession build speed along one axis.
struct FlingMomentum {
    /// A finger that stays down longer than this, in seconds, has stopped the content.
    static let longestTouch: TimeInterval = 0.35
    /// A fling inherits speed only if it is at least this fraction as fast as the one before.
    static let leastRelativeSpeed: CGFloat = 0.8
    /// In points a second.
    static let greatestSpeed: CGFloat = 16_000

    private var lastFling: CGFloat = 0
    private var caughtVelocity: CGFloat = 0
    private var catchTime: TimeInterval = 0

    /// Notes that a finger came down on content that was moving at `velocity`.
    mutating func catchContent(velocity: CGFloat, at time: TimeInterval) {
        caughtVelocity = velocity
        catchTime = time
    }

    /// The content's velocity when the finger leaves it at `velocity`.
    mutating func release(velocity: CGFloat, at time: TimeInterval) -> CGFloat {
        let inherits =
            velocity * caughtVelocity > 0 && time - catchTime <= Self.longestTouch
            && abs(velocity) >= abs(lastFling) * Self.leastRelativeSpeed
        let total = inherits ? velocity + caughtVelocity : velocity
        lastFling = velocity
        caughtVelocity = 0
        return (-Self.greatestSpeed...Self.greatestSpeed).nearest(to: total)
    }
}
