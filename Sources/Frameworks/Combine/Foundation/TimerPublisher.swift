import RingoRuntime

extension Timer {
    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
    }

    /// Publishes the date at a steady rate while it is connected. The main loop has one mode, which serves them all.
    public final class TimerPublisher: ConnectablePublisher {
        public typealias Output = Date
        public typealias Failure = Never

        public let interval: TimeInterval
        public let tolerance: TimeInterval?
        public let runLoop: RunLoop
        public let mode: RunLoop.Mode
        public let options: RunLoop.SchedulerOptions?
        private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
        private let lock: NSLock = NSLock()
        private weak var connection: AnyCancellable?

        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            self.interval = interval
            self.tolerance = tolerance
            self.runLoop = runLoop
            self.mode = mode
            self.options = options
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Date, S.Failure == Never {
            ticks.subscribe(subscriber)
        }

        /// Connecting again gives the same connection, so that `upstream.connect().cancel()` stops the timer.
        public func connect() -> any Cancellable {
            lock.withLock {
                if let connection { return connection }
                let fresh = start()
                connection = fresh
                return fresh
            }
        }

        private func start() -> AnyCancellable {
            // The timer holds its connection, since dropping the result of connect() must not stop it.
            var retained: AnyCancellable?
            let timer = runLoop.schedule(
                after: runLoop.now.advanced(by: .seconds(interval)), interval: .seconds(interval),
                tolerance: .seconds(tolerance ?? 0), options: options
            ) { [ticks] in withExtendedLifetime(retained) { ticks.send(Date()) } }
            let connection = AnyCancellable { [weak self] in
                self?.lock.withLock { self?.connection = nil }
                timer.cancel()
            }
            retained = connection
            return connection
        }
    }
}
