import QuartzCore

/// Recognizes a drag.
@preconcurrency @MainActor
open class UIPanGestureRecognizer: UIGestureRecognizer {
    /// The distance that starts a pan, which is not counted in its translation. Measured on iOS.
    private static let hysteresis: CGFloat = 10

    open var minimumNumberOfTouches: Int = 1
    open var maximumNumberOfTouches: Int = .max

    /// Begins as soon as a finger lands, as a scroll view's pan does while its content is moving.
    package final var beginsOnTouchDown: Bool = false

    /// How far the fingers have moved on the screen, and the part of that from which the translation is counted.
    private var travel: CGPoint = .zero
    private var origin: CGPoint = .zero
    private var tracker: VelocityTracker = VelocityTracker()

    open func translation(in view: UIView?) -> CGPoint {
        vector(CGPoint(x: travel.x - origin.x, y: travel.y - origin.y), in: view)
    }

    open func setTranslation(_ translation: CGPoint, in view: UIView?) {
        let start = view?.convertToScreen(.zero) ?? .zero
        let end = view?.convertToScreen(translation) ?? translation
        origin = CGPoint(x: travel.x - (end.x - start.x), y: travel.y - (end.y - start.y))
    }

    /// In points a second.
    open func velocity(in view: UIView?) -> CGPoint {
        vector(tracker.velocity, in: view)
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        tracker.add(travel, at: event.timestamp)
        if touchesDown.count > maximumNumberOfTouches {
            if state == .possible { state = .failed }
            for touch in touches where state != .failed {
                ignore(touch, for: event)
            }
        } else if beginsOnTouchDown, state == .possible {
            state = .began
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        follow(touches, among: touchesDown.count, at: event.timestamp)
        guard state == .possible, touchesDown.count >= minimumNumberOfTouches else { return }
        if hypot(travel.x, travel.y) >= Self.hysteresis { state = accepts(travel: travel) ? .began : .failed }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        follow(touches, among: touchesDown.count + touches.count, at: event.timestamp)
        if touchesDown.count < max(1, minimumNumberOfTouches) { state = state == .possible ? .failed : .ended }
    }

    open override func reset() {
        travel = .zero
        origin = .zero
        tracker = VelocityTracker()
    }

    /// Whether a drag that starts with this movement on the screen is the gesture.
    func accepts(travel: CGPoint) -> Bool { true }

    override func didRecognize() {
        let distance = hypot(travel.x, travel.y)
        guard distance >= Self.hysteresis else { return }
        origin = CGPoint(x: travel.x * Self.hysteresis / distance, y: travel.y * Self.hysteresis / distance)
    }

    /// Adding up movements, not comparing centroids, means that a finger can land or lift without a jump.
    private func follow(_ touches: Set<UITouch>, among count: Int, at time: TimeInterval) {
        for touch in touches {
            travel.x += (touch.point.x - touch.previousPoint.x) / CGFloat(max(1, count))
            travel.y += (touch.point.y - touch.previousPoint.y) / CGFloat(max(1, count))
        }
        tracker.add(travel, at: time)
    }

    private func vector(_ screenVector: CGPoint, in view: UIView?) -> CGPoint {
        guard let view else { return screenVector }
        let start = view.convertFromScreen(.zero)
        let end = view.convertFromScreen(screenVector)
        return CGPoint(x: end.x - start.x, y: end.y - start.y)
    }
}
