import QuartzCore

/// Turns a host's raw input into touches and events, and takes each to the gesture recognizers and then to its view.
@MainActor
final class TouchDispatcher {
    /// A touch counts as a further tap if it lands this soon after the last one lifted, and this near to it.
    static let multipleTapInterval: TimeInterval = 0.35
    static let multipleTapDistance: CGFloat = 45

    let arena: GestureArena = GestureArena()

    private var touchesDown: [Int: UITouch] = [:]
    private var deliveries: [TouchDelivery] = []
    private var lastTap: (point: CGPoint, time: TimeInterval, count: Int)?

    init() {
        arena.didResolve = { [weak self] in self?.flushDeliveries() }
        arena.cancelInView = { [weak self] touch in self?.delivery(of: touch)?.isCancelled = true }
    }

    func receive(_ input: TouchInput) {
        if input.phase == .began {
            // A host that loses a release must not leave a finger down for ever.
            cancelTouch(id: input.id)
            guard let touch = makeTouch(at: input.location) else { return }
            touch.isPointer = input.isPointer
            touch.startTime = AppClock.now
            touchesDown[input.id] = touch
            send(touch)
            return
        }
        guard let touch = touchesDown[input.id] else { return }
        if input.phase == .moved, input.location == touch.point { return }
        touch.previousPoint = touch.point
        touch.point = input.location
        touch.phase = input.phase == .moved ? .moved : input.phase == .ended ? .ended : .cancelled
        if !touch.isDown {
            touchesDown[input.id] = nil
            let isTap = touch.phase == .ended && touch.distanceFromStart <= Self.multipleTapDistance
            lastTap = isTap ? (touch.point, AppClock.now, touch.tapCount) : nil
        }
        send(touch)
    }

    func receiveWheel(at point: CGPoint, delta: CGSize) {
        guard let view = UIScreen.main.hitTest(point, with: nil) else { return }
        for case let receiver as any WheelReceiving in view.selfAndAncestors {
            if receiver.receiveWheel(delta: delta) { return }
        }
    }

    /// Cancels every touch, as the system does when it interrupts the app.
    func cancelAllTouches() {
        for id in touchesDown.keys.sorted() {
            cancelTouch(id: id)
        }
    }

    /// The end of an event's way down through the application and the window.
    func dispatch(_ event: UIEvent) {
        guard let touch = event.changedTouch else { return }
        if touch.phase == .began, let view = touch.view, accepts(view) {
            deliveries.append(TouchDelivery(touch: touch, view: view) { [weak self] in self?.flushDeliveries() })
        }
        delivery(of: touch)?.record(event)
        arena.process(touch, in: event)
    }

    private func cancelTouch(id: Int) {
        guard let touch = touchesDown[id] else { return }
        receive(TouchInput(id: id, phase: .cancelled, location: touch.point))
    }

    private func makeTouch(at point: CGPoint) -> UITouch? {
        let event = UIEvent()
        event.timestamp = AppClock.now
        guard let view = UIScreen.main.hitTest(point, with: event) else { return nil }
        if view.selfAndAncestors.contains(where: { $0.blockingAnimationCount > 0 }) { return nil }
        let otherViews = touchesDown.values.compactMap(\.view).filter { $0 !== view }
        if otherViews.contains(where: { $0.isExclusiveTouch || view.isExclusiveTouch }) { return nil }

        let touch = UITouch()
        touch.view = view
        touch.window = view.window
        touch.startPoint = point
        touch.previousPoint = point
        touch.point = point
        if let lastTap, AppClock.now - lastTap.time <= Self.multipleTapInterval,
            hypot(point.x - lastTap.point.x, point.y - lastTap.point.y) <= Self.multipleTapDistance
        {
            touch.tapCount = lastTap.count + 1
        }
        return touch
    }

    private func send(_ touch: UITouch) {
        touch.timestamp = AppClock.now
        for other in touchesDown.values where other !== touch {
            other.phase = .stationary
        }
        let event = UIEvent()
        event.timestamp = touch.timestamp
        event.changedTouch = touch
        event.allTouches = Set(touchesDown.values).union([touch])
        UIApplication.shared.sendEvent(event)
    }

    private func accepts(_ view: UIView) -> Bool {
        view.isMultipleTouchEnabled || !deliveries.contains { $0.view === view && $0.touch.isDown }
    }

    private func delivery(of touch: UITouch) -> TouchDelivery? {
        deliveries.first { $0.touch === touch }
    }

    private func flushDeliveries() {
        for delivery in deliveries {
            delivery.flush()
        }
        deliveries.removeAll(where: \.isFinished)
    }
}
