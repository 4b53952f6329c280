import QuartzCore

/// A spring that brings content to rest without oscillating. Displacements are from the point of rest.
struct ScrollSpring: Equatable {
    /// In radians a second; measured on iOS.
    static let bounceFrequency: CGFloat = 11
    /// Content let go more slowly than this, in points a second, returns on the overdamped spring.
    static let restingSpeed: CGFloat = 50
    /// The two decay rates of the overdamped spring, per second; measured on iOS.
    static let restingDecays: (slow: CGFloat, fast: CGFloat) = (9, 46)
    /// In radians a second; chosen so that a page turns in about half a second.
    static let snapFrequency: CGFloat = 16

    private let displacement: CGFloat
    private let velocity: CGFloat
    /// Equal rates mean critical damping.
    private let slowDecay: CGFloat
    private let fastDecay: CGFloat

    /// The return from beyond an edge.
    static func bounce(displacement: CGFloat, velocity: CGFloat) -> ScrollSpring {
        let decays = abs(velocity) < restingSpeed ? restingDecays : (slow: bounceFrequency, fast: bounceFrequency)
        return ScrollSpring(
            displacement: displacement, velocity: velocity, slowDecay: decays.slow, fastDecay: decays.fast)
    }

    /// The approach to a page or another chosen position, slow enough never to pass it.
    static func snap(displacement: CGFloat, velocity: CGFloat) -> ScrollSpring {
        let fastest = snapFrequency * abs(displacement)
        return ScrollSpring(
            displacement: displacement, velocity: (-fastest...fastest).nearest(to: velocity),
            slowDecay: snapFrequency, fastDecay: snapFrequency)
    }

    func state(at time: TimeInterval) -> (displacement: CGFloat, velocity: CGFloat) {
        let time = CGFloat(time)
        let slowFactor: CGFloat = exp(-slowDecay * time)
        let drive: CGFloat = velocity + slowDecay * displacement
        if slowDecay == fastDecay {
            let amplitude: CGFloat = displacement + drive * time
            return (amplitude * slowFactor, (drive - slowDecay * amplitude) * slowFactor)
        }
        let fastAmplitude: CGFloat = drive / (slowDecay - fastDecay)
        let slow: CGFloat = (displacement - fastAmplitude) * slowFactor
        let fast: CGFloat = fastAmplitude * exp(-fastDecay * time)
        return (slow + fast, -slowDecay * slow - fastDecay * fast)
    }
}
