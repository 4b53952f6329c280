import QuartzCore

/// Recognizes one or more taps.
@preconcurrency @MainActor
open class UITapGestureRecognizer: UIGestureRecognizer {
    /// How far a finger may wander, and how long it may rest, in what is still a tap.
    private static let allowableMovement: CGFloat = 45
    private static let longestPress: TimeInterval = 1.5

    open var numberOfTapsRequired: Int = 1
    open var numberOfTouchesRequired: Int = 1

    private var taps: Int = 0
    private var fingersInTap: Int = 0

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        fingersInTap += touches.count
        let isStray = taps > 0 && numberOfTouchesRequired == 1 && touches.contains { $0.tapCount == 1 }
        if fingersInTap > numberOfTouchesRequired || isStray {
            state = .failed
        } else {
            setTimeout(Self.longestPress) { [weak self] in self?.state = .failed }
        }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        if touches.contains(where: { $0.distanceFromStart > Self.allowableMovement }) { state = .failed }
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        guard touchesDown.isEmpty else { return }
        guard fingersInTap == numberOfTouchesRequired else {
            state = .failed
            return
        }
        fingersInTap = 0
        taps += 1
        if taps >= numberOfTapsRequired {
            cancelTimeout()
            state = .ended
        } else {
            setTimeout(TouchDispatcher.multipleTapInterval) { [weak self] in self?.state = .failed }
        }
    }

    open override func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool {
        guard let other = preventedGestureRecognizer as? UITapGestureRecognizer else { return true }
        return other.numberOfTapsRequired <= numberOfTapsRequired
    }

    open override func reset() {
        taps = 0
        fingersInTap = 0
    }
}
