import QuartzCore

/// The free movement of content along one axis, from the moment the finger lifts until it rests.
///
/// The limits are given afresh at every step, because content grows and insets change in flight.
struct AxisMotion {
    /// What bounds and slows the movement.
    struct Track {
        var limits: ClosedRange<CGFloat>
        var bounces: Bool = true
        var decelerationRate: CGFloat = 0.998
    }

    private enum Phase {
        case resting
        case coasting(Deceleration)
        case bouncing(ScrollSpring)
        case snapping(ScrollSpring)
    }

    /// A spring is at rest within this many points: under half a pixel on every device.
    private static let restingDistance: CGFloat = 0.15
    /// The decay rates, per second, at which coasting to a chosen position still looks like coasting.
    private static let believableDecays: ClosedRange<CGFloat> = 1...20

    private(set) var position: CGFloat
    private(set) var velocity: CGFloat
    private var phase: Phase = .resting
    /// Where coasting began, or where a spring ends.
    private var anchor: CGFloat
    private var startTime: TimeInterval
    private var lastTime: TimeInterval

    /// Lets go of content. With a `target` it ends there; without, wherever its speed takes it.
    init(position: CGFloat, velocity: CGFloat, target: CGFloat? = nil, on track: Track, at time: TimeInterval) {
        self.position = position
        self.velocity = velocity
        anchor = position
        startTime = time
        lastTime = time
        if let target {
            aim(at: target)
        } else {
            letGo(on: track)
        }
    }

    var isResting: Bool {
        if case .resting = phase { true } else { false }
    }

    /// Moves the whole path, keeping its speed.
    mutating func shift(by distance: CGFloat) {
        position += distance
        anchor += distance
    }

    mutating func advance(to time: TimeInterval, on track: Track) {
        if case .bouncing = phase, abs(anchor - nearerEdge(of: track)) > Self.restingDistance {
            self = AxisMotion(position: position, velocity: velocity, on: track, at: lastTime)
        }
        switch phase {
        case .resting: break
        case .coasting(let deceleration): coast(deceleration, to: time, on: track)
        case .bouncing(let spring), .snapping(let spring): follow(spring, to: time)
        }
        lastTime = time
    }

    private func nearerEdge(of track: Track) -> CGFloat {
        let limits = track.limits
        return anchor - limits.lowerBound < limits.upperBound - anchor ? limits.lowerBound : limits.upperBound
    }

    private mutating func aim(at target: CGFloat) {
        if let deceleration = Deceleration(velocity: velocity, travel: target - position),
            Self.believableDecays.contains(deceleration.decay)
        {
            phase = .coasting(deceleration)
        } else {
            snap(to: target)
        }
    }

    /// Heads for `target` on a spring.
    mutating func snap(to target: CGFloat) {
        guard abs(target - position) > Self.restingDistance else { return rest(at: target) }
        anchor = target
        startTime = lastTime
        phase = .snapping(.snap(displacement: position - target, velocity: velocity))
    }

    private mutating func letGo(on track: Track) {
        let deceleration = Deceleration(velocity: velocity, rate: track.decelerationRate)
        let edge = track.limits.nearest(to: position)
        let excess = position - edge
        let coastsBackInside = excess * (excess + deceleration.travel) < 0
        if abs(excess) > Self.restingDistance, !coastsBackInside {
            anchor = edge
            phase = .bouncing(.bounce(displacement: excess, velocity: velocity))
        } else if deceleration.duration > 0 {
            phase = .coasting(deceleration)
        } else {
            rest(at: edge)
        }
    }

    private mutating func coast(_ deceleration: Deceleration, to time: TimeInterval, on track: Track) {
        let elapsed = time - startTime
        let next = anchor + deceleration.distance(at: elapsed)
        let direction: CGFloat = deceleration.initialVelocity > 0 ? 1 : -1
        let edge = direction > 0 ? track.limits.upperBound : track.limits.lowerBound
        guard (next - edge) * direction > Self.restingDistance else {
            position = next
            velocity = deceleration.velocity(at: elapsed)
            if elapsed >= deceleration.duration { rest(at: next) }
            return
        }
        guard track.bounces else { return rest(at: edge) }
        if (position - edge) * direction < 0 {
            // The bounce starts at the instant of crossing, so that its depth does not depend on the frame rate.
            let crossing = deceleration.time(toCover: edge - anchor)
            velocity = deceleration.velocity(at: crossing)
            position = edge
            startTime += crossing
        } else {
            startTime = lastTime
        }
        let spring = ScrollSpring.bounce(displacement: position - edge, velocity: velocity)
        anchor = edge
        phase = .bouncing(spring)
        follow(spring, to: time)
    }

    private mutating func follow(_ spring: ScrollSpring, to time: TimeInterval) {
        let state = spring.state(at: time - startTime)
        position = anchor + state.displacement
        velocity = state.velocity
        if abs(state.displacement) < Self.restingDistance, abs(velocity) < Deceleration.stoppingSpeed {
            rest(at: anchor)
        }
    }

    private mutating func rest(at end: CGFloat) {
        position = end
        velocity = 0
        phase = .resting
    }
}
