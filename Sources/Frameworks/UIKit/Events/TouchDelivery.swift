import QuartzCore

/// What the touched view hears of one touch. Gesture recognizers can hold its start or its end back, or cancel it.
@MainActor
final class TouchDelivery {
    let touch: UITouch
    let view: UIView

    /// Set when a recognizer has claimed the touch.
    var isCancelled: Bool = false
    private(set) var isFinished: Bool = false

    private var event: UIEvent?
    private var hasUnreportedMove: Bool = false
    private var hasScheduledDelay: Bool = false
    private var hasDelayElapsed: Bool = false
    private let wake: @MainActor () -> Void

    /// `wake` is called when a delay has run out, and should lead to `flush()`.
    init(touch: UITouch, view: UIView, wake: @escaping @MainActor () -> Void) {
        self.touch = touch
        self.view = view
        self.wake = wake
    }

    func record(_ event: UIEvent) {
        self.event = event
        hasUnreportedMove = hasUnreportedMove || touch.phase == .moved
    }

    /// Tells the view everything that is no longer held back.
    func flush() {
        guard !isFinished else { return }
        if isCancelled || touch.phase == .cancelled {
            isFinished = true
            if touch.hasReachedView { report(.cancelled) }
            return
        }
        if !touch.hasReachedView {
            guard !isStartHeld() else { return }
            touch.hasReachedView = true
            report(.began)
        }
        if hasUnreportedMove, !isFinished {
            hasUnreportedMove = false
            report(.moved)
        }
        if touch.phase == .ended, !isFinished, !undecided.contains(where: \.delaysTouchesEnded) {
            isFinished = true
            report(.ended)
        }
    }

    /// The recognizers that may yet claim the touch.
    private var undecided: [UIGestureRecognizer] {
        (touch.gestureRecognizers ?? []).filter { $0.mayClaim(touch) }
    }

    private func isStartHeld() -> Bool {
        let recognizers = undecided
        if recognizers.contains(where: \.delaysTouchesBegan) { return true }
        guard touch.isDown, !hasDelayElapsed, let delay = recognizers.map(\.touchDelay).max(), delay > 0 else {
            return false
        }
        if !hasScheduledDelay {
            hasScheduledDelay = true
            AppClock.schedule(after: delay) { [weak self] in
                self?.hasDelayElapsed = true
                self?.wake()
            }
        }
        return true
    }

    /// A view that hears late still sees the phase that matches the call.
    private func report(_ phase: UITouch.Phase) {
        let actualPhase = touch.phase
        touch.phase = phase
        switch phase {
        case .began: view.touchesBegan([touch], with: event)
        case .moved, .stationary: view.touchesMoved([touch], with: event)
        case .ended: view.touchesEnded([touch], with: event)
        case .cancelled: view.touchesCancelled([touch], with: event)
        }
        if touch.phase == phase { touch.phase = actualPhase }
    }
}
