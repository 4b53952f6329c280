import Foundation

/// Starts one piece of work at once, and gives its first result to every subscriber, early or late.
public final class Future<Output, Failure: Error>: Publisher {
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let lock: NSLock = NSLock()
    private var result: Result<Output, Failure>?
    private let waiting: Broadcast<Output, Failure> = Broadcast()

    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill(fulfill)
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let conduit = Conduit(to: subscriber)
        let known = lock.withLock {
            if result == nil { waiting.add(conduit) }
            return result
        }
        if let known { conduit.finish(with: known) }
    }

    private func fulfill(_ outcome: Result<Output, Failure>) {
        let isFirst = lock.withLock {
            defer { result = result ?? outcome }
            return result == nil
        }
        guard isFirst else { return }
        switch outcome {
        case .success(let value):
            waiting.send(value)
            waiting.finish(.finished)
        case .failure(let error):
            waiting.finish(.failure(error))
        }
    }
}

extension Conduit {
    /// Ends the stream with its only value, or with an error.
    func finish(with result: Result<Output, Failure>) {
        switch result {
        case .success(let value):
            offer(value)
            finish(.finished)
        case .failure(let error):
            finish(.failure(error))
        }
    }
}
