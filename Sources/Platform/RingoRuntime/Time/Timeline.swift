import Synchronization

/// A moment on the app's clock, or a span of it. Whole numbers keep virtual time exact.
typealias Nanoseconds = Int64

extension Nanoseconds {
    /// About thirty years: as good as never, and far from overflow.
    static let forever: Nanoseconds = 1_000_000_000_000_000_000

    /// Negative and undefined spans count as none.
    init(seconds: TimeInterval) {
        self = seconds > 0 ? Nanoseconds(Swift.min(seconds * 1e9, Double(Self.forever)).rounded()) : 0
    }

    var seconds: TimeInterval { TimeInterval(self) / 1e9 }
}

/// The app's clock and all that waits on it. Any thread may read it and add to it; only the main loop moves it.
final class Timeline: Sendable {
    struct Entry {
        var identifier: Int
        var deadline: Nanoseconds
        /// The screen does not count as settled while this is pending.
        var holdsSettling: Bool
        var action: @MainActor () -> Void
    }

    private struct State {
        /// Not zero, which animations read as "no time given".
        var virtualNow: Nanoseconds = Nanoseconds(seconds: 1000)
        var isReal: Bool = false
        var lastIdentifier: Int = 0
        /// Soonest last; of equal deadlines, the first added is last.
        var entries: [Entry] = []
    }

    static let shared: Timeline = Timeline()

    private let state: Mutex<State> = Mutex(State())

    var now: Nanoseconds { state.withLock { $0.virtualNow } }
    var nextDeadline: Nanoseconds? { state.withLock { $0.entries.last?.deadline } }
    var holdsSettling: Bool { state.withLock { $0.entries.contains(where: \.holdsSettling) } }

    func move(to time: Nanoseconds) {
        state.withLock { $0.virtualNow = max($0.virtualNow, time) }
    }

    @discardableResult
    func add(at deadline: Nanoseconds, holdsSettling: Bool = false, _ action: @escaping @MainActor () -> Void) -> Int {
        state.withLock { state in
            state.lastIdentifier += 1
            let entry = Entry(
                identifier: state.lastIdentifier, deadline: deadline, holdsSettling: holdsSettling, action: action)
            let index = state.entries.lastIndex { $0.deadline > deadline }.map { $0 + 1 } ?? 0
            state.entries.insert(entry, at: index)
            return entry.identifier
        }
    }

    func remove(_ identifier: Int) {
        // The entry is released outside the lock, since a deinitialiser may come back here.
        _ = state.withLock { state in
            state.entries.firstIndex { $0.identifier == identifier }.map { state.entries.remove(at: $0) }
        }
    }

    func removeAll() {
        _ = state.withLock { exchange(&$0.entries, with: []) }
    }

    /// Removes and returns the soonest entry, if its time has come.
    func takeDue() -> Entry? {
        let now = now
        return state.withLock { state in
            guard let entry = state.entries.last, entry.deadline <= now else { return nil }
            return state.entries.removeLast()
        }
    }
}
