/// Runs frames, timers and tasks in the order of the app's clock.
@MainActor package enum MainLoop {
    /// Seconds from one frame to the next.
    package nonisolated static let frameInterval: TimeInterval = 1.0 / 60
    private static let settlingLimit: Nanoseconds = Nanoseconds(seconds: 2)
    /// No scroll lasts this long; the limit only keeps a faulty one from hanging a run.
    private static let scrollLimit: Nanoseconds = Nanoseconds(seconds: 30)

    private static var timeline: Timeline { .shared }
    private static var lastFrame: Nanoseconds = 0
    private static var watchers: [Int32: @MainActor () -> Void] = [:]

    /// Moves the virtual clock on, running all that falls due on the way.
    package static func advance(by seconds: TimeInterval) {
        let end = timeline.now + Nanoseconds(seconds: seconds)
        runDueWork()
        while timeline.now < end {
            step(notPast: end)
        }
        if !FrameLoop.tickers.isEmpty, lastFrame < end, seconds > 0 {
            runFrame()
            runDueWork()
        }
    }

    /// Moves the virtual clock on until nothing finite is moving: by two seconds at most, or to the end of a scroll.
    package static func settle() {
        let start = timeline.now
        runDueWork()
        while let limit = currentSettlingLimit, timeline.now < start + limit {
            step(notPast: start + limit)
        }
    }

    /// Serves watched descriptors until the process ends.
    package static func run() -> Never {
        while true {
            runDueWork()
            var descriptors = watchers.keys.sorted().map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
            poll(&descriptors, nfds_t(descriptors.count), -1)
            for descriptor in descriptors where descriptor.revents != 0 {
                watchers[descriptor.fd]?()
            }
        }
    }

    /// Has `run()` call `handler` whenever `descriptor` can be read or has been closed at its other end.
    package static func watch(descriptor: Int32, _ handler: @escaping @MainActor () -> Void) {
        watchers[descriptor] = handler
    }

    /// Drops all that waits on the clock, between tests.
    package static func reset() {
        timeline.removeAll()
        for ticker in FrameLoop.tickers {
            ticker.invalidate()
        }
        Unsupported.reset()
    }

    /// How long settling may last, given what is moving now; nil if nothing is.
    private static var currentSettlingLimit: Nanoseconds? {
        if FrameLoop.tickers.contains(where: { $0.kind == .scroll }) {
            return scrollLimit
        }
        let isAnimating = FrameLoop.tickers.contains { $0.kind == .finite }
        return isAnimating || FrameLoop.needsFrame || timeline.holdsSettling ? settlingLimit : nil
    }

    private static var nextFrame: Nanoseconds? {
        guard FrameLoop.needsFrame || !FrameLoop.tickers.isEmpty else { return nil }
        let interval = Nanoseconds(seconds: frameInterval)
        return lastFrame + interval > timeline.now ? lastFrame + interval : timeline.now + interval
    }

    private static func step(notPast end: Nanoseconds) {
        let frame = nextFrame ?? .max
        timeline.move(to: min(frame, timeline.nextDeadline ?? .max, end))
        if timeline.now >= frame {
            runFrame()
        }
        runDueWork()
    }

    private static func runFrame() {
        lastFrame = timeline.now
        FrameLoop.runFrame()
    }

    private static func runDueWork() {
        FrameLoop.flush()
        while let entry = timeline.takeDue() {
            entry.action()
            FrameLoop.flush()
        }
    }
}
