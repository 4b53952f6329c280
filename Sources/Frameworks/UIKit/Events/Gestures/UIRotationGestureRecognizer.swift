import QuartzCore

/// Recognizes two fingers that turn about each other.
@preconcurrency @MainActor
open class UIRotationGestureRecognizer: UIGestureRecognizer {
    /// The turn that starts a rotation: ten degrees.
    private static let hysteresis: CGFloat = .pi / 18

    /// In radians, clockwise.
    open var rotation: CGFloat = 0

    /// In radians a second.
    open var velocity: CGFloat { tracker.velocity.x }

    private var lastAngle: CGFloat = 0
    private var totalTurn: CGFloat = 0
    private var tracker: VelocityTracker = VelocityTracker()

    private var angle: CGFloat? {
        let touches = touchesDown
        guard touches.count >= 2 else { return nil }
        return atan2(touches[1].point.y - touches[0].point.y, touches[1].point.x - touches[0].point.x)
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let angle else { return }
        lastAngle = angle
        tracker.add(CGPoint(x: totalTurn, y: 0), at: event.timestamp)
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let angle else { return }
        let turn = (angle - lastAngle).remainder(dividingBy: 2 * .pi)
        lastAngle = angle
        rotation += turn
        totalTurn += turn
        tracker.add(CGPoint(x: totalTurn, y: 0), at: event.timestamp)
        if state == .possible, abs(totalTurn) >= Self.hysteresis { state = .began }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        if let angle {
            lastAngle = angle
        } else {
            state = state == .possible ? .failed : .ended
        }
    }

    open override func reset() {
        rotation = 0
        totalTurn = 0
        tracker = VelocityTracker()
    }
}
