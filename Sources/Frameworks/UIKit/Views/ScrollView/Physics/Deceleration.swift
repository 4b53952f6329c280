import QuartzCore

/// Coasting after a fling: speed decays exponentially until it is too low to see.
struct Deceleration: Equatable {
    /// In points a second; measured on iOS.
    static let stoppingSpeed: CGFloat = 10

    let initialVelocity: CGFloat
    /// The exponent of the decay, per second.
    let decay: CGFloat

    /// Coasts at `rate`, the factor by which speed is multiplied each millisecond.
    init(velocity: CGFloat, rate: CGFloat) {
        initialVelocity = velocity
        decay = -1000 * log(min(max(rate, 0.5), 0.9999))
    }

    /// Coasts for exactly `travel` points; nil if `velocity` does not lead there.
    init?(velocity: CGFloat, travel: CGFloat) {
        guard velocity * travel > 0, abs(velocity) > Self.stoppingSpeed else { return nil }
        initialVelocity = velocity
        decay = (abs(velocity) - Self.stoppingSpeed) / abs(travel)
    }

    var duration: TimeInterval {
        TimeInterval(log(max(abs(initialVelocity) / Self.stoppingSpeed, 1)) / decay)
    }

    var travel: CGFloat { distance(at: duration) }

    func distance(at time: TimeInterval) -> CGFloat {
        (initialVelocity - velocity(at: time)) / decay
    }

    func velocity(at time: TimeInterval) -> CGFloat {
        initialVelocity * exp(-decay * CGFloat(min(time, duration)))
    }

    /// When the content has covered `distance`, which lies between zero and `travel`.
    func time(toCover distance: CGFloat) -> TimeInterval {
        TimeInterval(-log(1 - distance * decay / initialVelocity) / decay)
    }
}
