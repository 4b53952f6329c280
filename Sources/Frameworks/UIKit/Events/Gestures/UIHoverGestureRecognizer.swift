import QuartzCore

/// Recognizes a pointer that moves over a view.
@preconcurrency @MainActor
open class UIHoverGestureRecognizer: UIGestureRecognizer {
    private var point: CGPoint = .zero

    open override func shouldReceive(_ event: UIEvent) -> Bool { false }

    open override func location(in view: UIView?) -> CGPoint {
        (view ?? self.view?.window)?.convertFromScreen(point) ?? point
    }

    /// `newPoint` is on the screen, or nil when the pointer has left the view.
    func follow(_ newPoint: CGPoint?) {
        if let newPoint, isEnabled {
            point = newPoint
            state = state == .possible ? .began : .changed
        } else if state != .possible {
            state = .ended
        }
    }
}
