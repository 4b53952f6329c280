import Foundation

/// The subscribers of a subject, in the order in which they came.
final class Broadcast<Output, Failure: Error> {
    private let lock: NSLock = NSLock()
    private var conduits: [Conduit<Output, Failure>] = []
    private var completion: Subscribers.Completion<Failure>?
    private var upstreams: [AnyCancellable] = []

    var hasEnded: Bool { lock.withLock { completion != nil } }

    func add(_ conduit: Conduit<Output, Failure>) {
        let end = lock.withLock {
            if completion == nil { conduits.append(conduit) }
            return completion
        }
        if let end { return conduit.finish(end) }
        let identity = ObjectIdentifier(conduit)
        conduit.onEnd { [weak self] in self?.remove(identity) }
    }

    func send(_ value: Output) {
        for conduit in lock.withLock({ conduits }) {
            conduit.offer(value)
        }
    }

    func finish(_ end: Subscribers.Completion<Failure>) {
        let ending = lock.withLock {
            completion = completion ?? end
            return exchange(&conduits, with: [])
        }
        for conduit in ending {
            conduit.finish(end)
        }
    }

    /// Takes everything that an upstream publisher has, for as long as the subject lives.
    func adopt(_ subscription: any Subscription) {
        lock.withLock { subscription.store(in: &upstreams) }
        subscription.request(.unlimited)
    }

    private func remove(_ identity: ObjectIdentifier) {
        lock.withLock { conduits.removeAll { ObjectIdentifier($0) == identity } }
    }
}
