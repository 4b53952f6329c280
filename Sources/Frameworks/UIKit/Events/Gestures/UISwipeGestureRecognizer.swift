import QuartzCore

/// Recognizes a quick stroke in a given direction.
@preconcurrency @MainActor
open class UISwipeGestureRecognizer: UIGestureRecognizer {
    public struct Direction: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let right: Direction = Direction(rawValue: 1 << 0)
        public static let left: Direction = Direction(rawValue: 1 << 1)
        public static let up: Direction = Direction(rawValue: 1 << 2)
        public static let down: Direction = Direction(rawValue: 1 << 3)
    }

    /// A swipe covers this distance within this time.
    private static let distance: CGFloat = 50
    private static let longestDuration: TimeInterval = 0.5

    open var direction: Direction = .right
    open var numberOfTouchesRequired: Int = 1

    /// Where the swipe started.
    open override func location(in view: UIView?) -> CGPoint {
        guard let point = trackedTouches.first?.startPoint else { return .zero }
        return (view ?? self.view?.window)?.convertFromScreen(point) ?? point
    }

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        setTimeout(Self.longestDuration) { [weak self] in self?.state = .failed }
    }

    open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
        guard let touch = touches.first, touch.distanceFromStart >= Self.distance else { return }
        let x = touch.point.x - touch.startPoint.x
        let y = touch.point.y - touch.startPoint.y
        let heading: Direction = abs(x) >= abs(y) ? (x > 0 ? .right : .left) : (y > 0 ? .down : .up)
        cancelTimeout()
        state = direction.contains(heading) && touchesDown.count == numberOfTouchesRequired ? .ended : .failed
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        state = .failed
    }
}
