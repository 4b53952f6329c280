/// Records what a node reads while it calls the app's code, and queues the node when any of that changes.
@MainActor
final class ReadTracker {
    /// The tracker that is recording, and the thread whose reads count.
    private(set) nonisolated(unsafe) static var active: (tracker: ReadTracker, thread: pthread_t)?

    private static var nextSerial: Int = 0

    let serial: Int
    private weak var node: Node?
    /// Observation has no way to cancel a registration other than to fire it. Each one therefore also reads this.
    private var canceller: Canceller?
    private var isCancelling: Bool = false

    init(node: Node) {
        self.node = node
        serial = Self.nextSerial
        Self.nextSerial += 1
    }

    func track<Result>(_ body: () -> Result) -> Result {
        cancel()
        let outer = Self.active
        Self.active = (self, pthread_self())
        defer { Self.active = outer }
        return withObservationTracking(
            {
                _ = canceller?.generation
                return body()
            }, onChange: makeChangeHandler())
    }

    func cancel() {
        isCancelling = true
        canceller?.generation += 1
        isCancelling = false
    }

    func invalidate() {
        guard !isCancelling, let node else { return }
        UpdateQueue.enqueue(node)
    }

    /// Called only where the code read an observable object, so that other views pay nothing.
    private func makeChangeHandler() -> @Sendable () -> Void {
        if canceller == nil { canceller = Canceller() }
        return { [weak self] in
            MainLoop.perform { [weak self] in self?.invalidate() }
        }
    }

    @Observable
    fileprivate final class Canceller {
        var generation: Int = 0
    }
}

/// The nodes that have read a value since it last changed. Apps do touch state from other threads, so this locks.
final class Readers: @unchecked Sendable {
    private struct Entry: Sendable {
        weak var tracker: ReadTracker?
    }

    private let lock: NSLock = NSLock()
    private var entries: [ObjectIdentifier: Entry] = [:]
    private var countAtNextSweep: Int = 64

    func recordRead() {
        guard let active = ReadTracker.active, active.thread == pthread_self() else { return }
        lock.withLock {
            entries[ObjectIdentifier(active.tracker)] = Entry(tracker: active.tracker)
            guard entries.count >= countAtNextSweep else { return }
            entries = entries.filter { $0.value.tracker != nil }
            countAtNextSweep = max(64, entries.count * 2)
        }
    }

    func invalidate() {
        let readers = lock.withLock {
            defer { entries = [:] }
            return Array(entries.values)
        }
        guard !readers.isEmpty else { return }
        MainLoop.perform {
            // A dictionary's order differs between runs, and the order of updates must not.
            for tracker in readers.compactMap(\.tracker).sorted(by: { $0.serial < $1.serial }) {
                tracker.invalidate()
            }
        }
    }
}
