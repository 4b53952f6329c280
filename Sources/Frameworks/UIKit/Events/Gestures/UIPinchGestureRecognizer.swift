import QuartzCore

/// Recognizes two fingers that move together or apart.
@preconcurrency @MainActor
open class UIPinchGestureRecognizer: UIGestureRecognizer {
    /// The change in the fingers' distance that starts a pinch.
    private static let hysteresis: CGFloat = 8

    open var scale: CGFloat = 1

    /// In scale a second.
    open var velocity: CGFloat { tracker.velocity.x }

    private var lastSpan: CGFloat = 0
    private var initialSpan: CGFloat = 0
    private var tracker: VelocityTracker = VelocityTracker()

    private var span: CGFloat? {
        let touches = touchesDown
        guard touches.count >= 2 else { return nil }
        return max(1, hypot(touches[0].point.x - touches[1].point.x, touches[0].point.y - touches[1].point.y))
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard touchesDown.count == 2, let span else { return }
        lastSpan = span
        initialSpan = span
        tracker.add(CGPoint(x: 1, y: 0), at: event.timestamp)
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let span else { return }
        scale *= span / lastSpan
        lastSpan = span
        tracker.add(CGPoint(x: span / initialSpan, y: 0), at: event.timestamp)
        if state == .possible, abs(span - initialSpan) >= Self.hysteresis { state = .began }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        if let span {
            lastSpan = span
        } else {
            state = state == .possible ? .failed : .ended
        }
    }

    open override func reset() {
        scale = 1
        tracker = VelocityTracker()
    }
}
