import QuartzCore

/// Estimates how fast a point is moving from its recent positions.
package struct VelocityTracker {
    /// iOS takes a release speed from about the last 100 ms.
    private static let window: TimeInterval = 0.1

    private var samples: [(time: TimeInterval, position: CGPoint)] = []

    package init() {}

    package mutating func add(_ position: CGPoint, at time: TimeInterval) {
        if samples.last?.time == time { samples.removeLast() }
        samples.append((time, position))
        while samples.count > 2, time - samples[0].time > Self.window {
            samples.removeFirst()
        }
    }

    /// In units a second.
    package var velocity: CGPoint {
        guard let first = samples.first, let last = samples.last, last.time > first.time else { return .zero }
        let duration = CGFloat(last.time - first.time)
        return CGPoint(
            x: (last.position.x - first.position.x) / duration, y: (last.position.y - first.position.y) / duration)
    }
}
