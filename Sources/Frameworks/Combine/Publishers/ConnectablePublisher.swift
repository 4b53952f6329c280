import Foundation

/// A publisher that stays silent until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    func connect() -> any Cancellable
}

extension ConnectablePublisher {
    public func autoconnect() -> Publishers.Autoconnect<Self> {
        Publishers.Autoconnect(upstream: self)
    }
}

extension Publishers {
    /// Keeps its upstream connected for as long as it has a subscriber.
    public class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public final let upstream: Upstream
        private let lock: NSRecursiveLock = NSRecursiveLock()
        /// Owned by the subscriptions, so the last one to end disconnects.
        private weak var connection: AnyCancellable?

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let conduit = Conduit(to: subscriber)
            conduit.relay(upstream) { $0 }
            let shared = lock.withLock {
                let shared = connection ?? AnyCancellable(upstream.connect().cancel)
                connection = shared
                return shared
            }
            conduit.onEnd { withExtendedLifetime(shared) {} }
        }
    }
}
