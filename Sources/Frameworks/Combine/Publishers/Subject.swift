import Foundation

/// A publisher that is fed by calls to `send`.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    func send(_ value: Output)
    func send(completion: Subscribers.Completion<Failure>)
    func send(subscription: any Subscription)
}

extension Subject where Output == Void {
    public func send() {
        send(())
    }
}

/// Passes each value to the subscribers that have demand for it, and remembers none.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let broadcast: Broadcast<Output, Failure> = Broadcast()

    public init() {}

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        broadcast.add(Conduit(to: subscriber, backlog: .drop))
    }

    public func send(_ input: Output) {
        broadcast.send(input)
    }

    public func send(completion: Subscribers.Completion<Failure>) {
        broadcast.finish(completion)
    }

    public func send(subscription: any Subscription) {
        broadcast.adopt(subscription)
    }
}

/// Holds one value, which each subscriber gets first, and publishes every change to it.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let broadcast: Broadcast<Output, Failure> = Broadcast()
    private let lock: NSLock = NSLock()
    private var current: Output

    public init(_ value: Output) {
        current = value
    }

    public var value: Output {
        get { lock.withLock { current } }
        set {
            // The old value is released outside the lock, in case its deinitialiser reads this one.
            _ = lock.withLock { exchange(&current, with: newValue) }
            broadcast.send(newValue)
        }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let conduit = Conduit(to: subscriber, backlog: .keepLatest)
        broadcast.add(conduit)
        conduit.offer(value)
    }

    public func send(_ input: Output) {
        if !broadcast.hasEnded { value = input }
    }

    public func send(completion: Subscribers.Completion<Failure>) {
        broadcast.finish(completion)
    }

    public func send(subscription: any Subscription) {
        broadcast.adopt(subscription)
    }
}
