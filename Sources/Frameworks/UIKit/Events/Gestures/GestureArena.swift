import QuartzCore

/// Feeds touches to gesture recognizers and settles their competing claims.
///
/// Every recognizer sees an event before any claim is judged. Claims are then judged from the touched view outward,
/// and within a view from the recognizer added last. A claim waits for those that it requires to fail; once granted,
/// it fails the others that share a touch with it, unless they may recognize together.
@MainActor
final class GestureArena {
    /// Called after each round, when views may hear of touches that were held back.
    var didResolve: () -> Void = {}
    var cancelInView: (UITouch) -> Void = { _ in }

    /// The recognizers that are in the middle of an attempt, in order of precedence.
    private var contenders: [UIGestureRecognizer] = []
    private var isBusy: Bool = false

    func process(_ touch: UITouch, in event: UIEvent) {
        let wasBusy = isBusy
        isBusy = true
        if touch.phase == .began { enlistRecognizers(for: touch, in: event) }
        for recognizer in touch.gestureRecognizers ?? [] {
            guard !recognizer.isOver, recognizer.trackedTouches.contains(touch) else { continue }
            feed(touch, to: recognizer, in: event)
        }
        isBusy = wasBusy
        resolve()
    }

    func stateDidChange(of recognizer: UIGestureRecognizer) {
        if !contenders.contains(recognizer) { contenders.append(recognizer) }
        resolve()
    }

    private func enlistRecognizers(for touch: UITouch, in event: UIEvent) {
        // Recognizers that never decide would otherwise gather touches, and stay here, without end.
        for idle in contenders where idle.standing == .watching && !idle.trackedTouches.contains(where: idle.mayClaim) {
            idle.trackedTouches = []
        }
        contenders.removeAll { $0.standing == .watching && $0.trackedTouches.isEmpty }

        guard let view = touch.view else { return }
        let recognizers = view.selfAndAncestors.flatMap { ($0.gestureRecognizers ?? []).reversed() }.filter {
            $0.isEnabled && !$0.isOver && $0.shouldReceive(event)
                && $0.delegate?.gestureRecognizer($0, shouldReceive: event) != false
                && $0.delegate?.gestureRecognizer($0, shouldReceive: touch) != false
        }
        touch.gestureRecognizers = recognizers
        for recognizer in recognizers {
            recognizer.trackedTouches.append(touch)
            if recognizer.standing == .granted, recognizer.cancelsTouchesInView { cancelInView(touch) }
        }
        contenders = recognizers + contenders.filter { !recognizers.contains($0) }
    }

    private func feed(_ touch: UITouch, to recognizer: UIGestureRecognizer, in event: UIEvent) {
        switch touch.phase {
        case .began:
            recognizer.touchesBegan([touch], with: event)
        case .moved, .stationary:
            recognizer.touchesMoved([touch], with: event)
            if recognizer.standing == .granted { recognizer.state = .changed }
        case .ended:
            recognizer.touchesEnded([touch], with: event)
        case .cancelled:
            recognizer.touchesCancelled([touch], with: event)
            recognizer.state = .cancelled
        }
    }

    private func resolve() {
        guard !isBusy else { return }
        isBusy = true
        // An action can change any recognizer, so each step starts afresh.
        while sendNextChange() || judgeNextClaim() {}
        for recognizer in contenders where isSpent(recognizer) {
            contenders.removeAll { $0 === recognizer }
            recognizer.finishAttempt()
        }
        isBusy = false
        didResolve()
    }

    private func isSpent(_ recognizer: UIGestureRecognizer) -> Bool {
        recognizer.isOver && recognizer.standing != .claiming && recognizer.touchesDown.isEmpty
    }

    private func sendNextChange() -> Bool {
        guard let recognizer = contenders.first(where: \.hasUnsentChange) else { return false }
        recognizer.hasUnsentChange = false
        recognizer.sendActions()
        return true
    }

    private func judgeNextClaim() -> Bool {
        let ready = contenders.filter { claimant in
            claimant.standing == .claiming
                && !rivals(of: claimant).contains { $0.isUndecided && claimant.waits(for: $0) }
        }
        guard let first = ready.first else { return false }
        // Of two claims, one that excludes the other and is not excluded by it goes first: a double tap before a tap.
        let claimant = ready.dropFirst().first { $0.excludes(first) && !first.excludes($0) } ?? first
        let isBeaten = rivals(of: claimant).contains {
            $0.standing == .granted && ($0.excludes(claimant) || claimant.waits(for: $0))
        }
        if isBeaten || !mayBegin(claimant) {
            claimant.fail()
        } else if claimant.standing == .claiming {
            grant(claimant)
        }
        return true
    }

    private func rivals(of recognizer: UIGestureRecognizer) -> [UIGestureRecognizer] {
        contenders.filter { $0 !== recognizer }
    }

    private func mayBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        guard recognizer.isEnabled, let owner = recognizer.view else { return false }
        var views: [UIView] = [owner]
        for case let view? in recognizer.trackedTouches.map(\.view) where !views.contains(view) {
            views.append(view)
        }
        // A view that is also the delegate is asked once.
        return views.allSatisfy { $0 === recognizer.delegate || $0.gestureRecognizerShouldBegin(recognizer) }
            && recognizer.delegate?.gestureRecognizerShouldBegin(recognizer) != false
    }

    private func grant(_ winner: UIGestureRecognizer) {
        winner.standing = .granted
        for rival in rivals(of: winner) where rival.isUndecided && (winner.excludes(rival) || rival.waits(for: winner))
        {
            rival.fail()
        }
        if winner.cancelsTouchesInView {
            for touch in winner.trackedTouches {
                cancelInView(touch)
            }
        }
        winner.didRecognize()

        // A continuous gesture that had to wait may already have ended; its target still hears it begin.
        let hasEnded = winner.isContinuous && winner.currentState == .ended
        if winner.isContinuous { winner.currentState = .began }
        winner.sendActions()
        if hasEnded { winner.state = .ended }
    }
}
