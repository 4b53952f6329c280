import Testing

@testable import RingoRuntime

struct LocalURLProtocolTests {
    final class Client: NSObject, URLProtocolClient, @unchecked Sendable {
        var failures: [URLError.Code?] = []

        func urlProtocol(_ protocol: URLProtocol, didFailWithError error: any Error) {
            failures.append((error as? URLError)?.code)
        }
        func urlProtocol(_ protocol: URLProtocol, wasRedirectedTo request: URLRequest, redirectResponse: URLResponse) {}
        func urlProtocol(_ protocol: URLProtocol, cachedResponseIsValid cachedResponse: CachedURLResponse) {}
        func urlProtocol(
            _ protocol: URLProtocol, didReceive response: URLResponse, cacheStoragePolicy: URLCache.StoragePolicy
        ) {}
        func urlProtocol(_ protocol: URLProtocol, didLoad data: Data) {}
        func urlProtocolDidFinishLoading(_ protocol: URLProtocol) {}
        func urlProtocol(_ protocol: URLProtocol, didReceive challenge: URLAuthenticationChallenge) {}
        func urlProtocol(_ protocol: URLProtocol, didCancel challenge: URLAuthenticationChallenge) {}
    }

    /// Foundation traps if a task ends twice.
    @Test(arguments: [true, false]) func aCancelledRequestEndsOnce(isCancelledFirst: Bool) throws {
        let client = Client()
        let request = URLRequest(url: try #require(URL(string: "http://127.0.0.1/")))
        let loader = LocalURLProtocol(request: request, cachedResponse: nil, client: client)
        if !isCancelledFirst { loader.startLoading() }
        // This is what a task does when it is cancelled.
        loader.stopLoading()
        loader.client?.urlProtocol(loader, didFailWithError: URLError(.cancelled))
        if isCancelledFirst { loader.startLoading() }
        #expect(client.failures == [isCancelledFirst ? .cancelled : .notConnectedToInternet])
    }
}
