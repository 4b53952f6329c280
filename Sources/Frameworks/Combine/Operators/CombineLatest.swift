import Foundation

extension Publisher {
    public func combineLatest<P: Publisher>(_ other: P) -> Publishers.CombineLatest<Self, P>
    where P.Failure == Failure {
        Publishers.CombineLatest(self, other)
    }

    public func combineLatest<P: Publisher, T>(_ other: P, _ transform: @escaping (Output, P.Output) -> T)
        -> Publishers.Map<Publishers.CombineLatest<Self, P>, T> where P.Failure == Failure
    {
        combineLatest(other).map(transform)
    }

    public func combineLatest<P: Publisher, Q: Publisher>(_ publisher1: P, _ publisher2: Q)
        -> Publishers.CombineLatest3<Self, P, Q> where P.Failure == Failure, Q.Failure == Failure
    {
        Publishers.CombineLatest3(self, publisher1, publisher2)
    }
}

extension Publishers {
    /// Pairs the latest values of two publishers whenever either has a new one.
    public struct CombineLatest<A: Publisher, B: Publisher>: Publisher where A.Failure == B.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B

        public init(_ a: A, _ b: B) {
            self.a = a
            self.b = b
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let conduit = Conduit(to: subscriber)
            let lock = NSLock()
            var first: A.Output?
            var second: B.Output?
            var unfinished = 2

            func update(_ change: () -> Void) -> Bool {
                guard
                    case (let left?, let right?) = lock.withLock({
                        change()
                        return (first, second)
                    })
                else { return false }
                conduit.offer((left, right))
                return true
            }

            func complete(_ completion: Subscribers.Completion<Failure>) {
                let isLast = lock.withLock {
                    unfinished -= 1
                    return unfinished == 0
                }
                if case .finished = completion, !isLast { return }
                conduit.finish(completion)
            }

            conduit.attach(a, receiveValue: { value in update { first = .some(value) } }, receiveCompletion: complete)
            conduit.attach(b, receiveValue: { value in update { second = .some(value) } }, receiveCompletion: complete)
        }
    }

    /// Groups the latest values of three publishers whenever any has a new one.
    public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: Publisher
    where A.Failure == B.Failure, B.Failure == C.Failure {
        public typealias Output = (A.Output, B.Output, C.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B
        public let c: C

        public init(_ a: A, _ b: B, _ c: C) {
            self.a = a
            self.b = b
            self.c = c
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            a.combineLatest(b).combineLatest(c) { pair, third in (pair.0, pair.1, third) }.subscribe(subscriber)
        }
    }
}
