import QuartzCore

/// Recognizes a finger that rests in one place, and then follows it until it lifts.
@preconcurrency @MainActor
open class UILongPressGestureRecognizer: UIGestureRecognizer {
    open var minimumPressDuration: TimeInterval = 0.5
    open var allowableMovement: CGFloat = 10
    open var numberOfTouchesRequired: Int = 1

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        guard state == .possible, touchesDown.count >= numberOfTouchesRequired else { return }
        if touchesDown.count > numberOfTouchesRequired {
            state = .failed
        } else if minimumPressDuration <= 0 {
            state = .began
        } else {
            setTimeout(minimumPressDuration) { [weak self] in self?.state = .began }
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        if state == .possible, touches.contains(where: { $0.distanceFromStart > allowableMovement }) { state = .failed }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        state = state == .possible ? .failed : .ended
    }
}
