extension Publisher {
    public func map<T>(_ transform: @escaping (Output) -> T) -> Publishers.Map<Self, T> {
        Publishers.Map(upstream: self, transform: transform)
    }

    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> Publishers.TryMap<Self, T> {
        Publishers.TryMap(upstream: self, transform: transform)
    }

    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> Publishers.CompactMap<Self, T> {
        Publishers.CompactMap(upstream: self, transform: transform)
    }
}

extension Publishers {
    /// Transforms each value.
    public struct Map<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let transform: (Upstream.Output) -> Output

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) -> Output) {
            self.upstream = upstream
            self.transform = transform
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            Conduit(to: subscriber).relay(upstream) { .some(transform($0)) }
        }
    }

    /// Transforms each value, and fails with the first error thrown.
    public struct TryMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let transform: (Upstream.Output) throws -> Output

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) throws -> Output) {
            self.upstream = upstream
            self.transform = transform
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let conduit = Conduit(to: subscriber)
            conduit.attach(upstream) { value in
                do {
                    conduit.offer(try transform(value))
                } catch {
                    conduit.finish(.failure(error))
                }
                return true
            } receiveCompletion: {
                conduit.finish($0.mapError { $0 })
            }
        }
    }

    /// Transforms each value, and leaves out the nil results.
    public struct CompactMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let transform: (Upstream.Output) -> Output?

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) -> Output?) {
            self.upstream = upstream
            self.transform = transform
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            Conduit(to: subscriber).relay(upstream, transform)
        }
    }
}

extension Conduit {
    /// Passes on the values for which `transform` has a result, and the completion as it is.
    func relay<Upstream: Publisher>(_ upstream: Upstream, _ transform: @escaping (Upstream.Output) -> Output?)
    where Upstream.Failure == Failure {
        attach(upstream, receiveValue: { transform($0).map(self.offer) != nil }, receiveCompletion: finish(_:))
    }
}
