import RingoRuntime

extension URLSession {
    public func dataTaskPublisher(for url: URL) -> DataTaskPublisher {
        dataTaskPublisher(for: URLRequest(url: url))
    }

    public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
        DataTaskPublisher(request: request, session: self)
    }

    /// Makes the request once for each subscriber.
    public struct DataTaskPublisher: Publisher, Sendable {
        public typealias Output = (data: Data, response: URLResponse)
        public typealias Failure = URLError

        public let request: URLRequest
        public let session: URLSession

        public init(request: URLRequest, session: URLSession) {
            self.request = request
            self.session = session
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == URLError {
            let conduit = Conduit(to: subscriber)
            let task = session.dataTask(with: request) { data, response, error in
                guard let response, error == nil else {
                    return conduit.finish(.failure(error as? URLError ?? URLError(.unknown)))
                }
                conduit.finish(with: .success((data ?? Data(), response)))
            }
            task.resume()
            conduit.onEnd { if task.state == .running { task.cancel() } }
        }
    }
}
