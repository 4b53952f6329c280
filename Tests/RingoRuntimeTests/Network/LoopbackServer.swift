import RingoRuntime
import Synchronization
import Testing

/// Answers every request with "served", and counts its connections.
final class LoopbackServer: Sendable {
    let url: URL
    private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    private let address: sockaddr
    private let count = Atomic(0)

    var connections: Int { count.load(ordering: .sequentiallyConsistent) }

    init() throws {
        var wanted = sockaddr_in()
        wanted.sin_family = sa_family_t(AF_INET)
        wanted.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var address = unsafeBitCast(wanted, to: sockaddr.self)
        var length = socklen_t(MemoryLayout<sockaddr>.size)
        let isListening = bind(listener, &address, length) == 0 && listen(listener, 8) == 0
        try #require(isListening)
        getsockname(listener, &address, &length)
        self.address = address
        let port = unsafeBitCast(address, to: sockaddr_in.self).sin_port.bigEndian
        url = try #require(URL(string: "http://127.0.0.1:\(port)/items"))
        Thread.detachNewThread { self.serve() }
    }

    func shutDown() {
        shutdown(listener, Int32(SHUT_RDWR))
    }

    /// Connects with a plain socket, and returns the error number or zero.
    func connectDirectly() -> Int32 {
        let client = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        defer { close(client) }
        var address = address
        return connect(client, &address, socklen_t(MemoryLayout<sockaddr>.size)) == 0 ? 0 : errno
    }

    private func serve() {
        while case let client = accept(listener, nil, nil), client >= 0 {
            count.add(1, ordering: .sequentiallyConsistent)
            var request = [UInt8](repeating: 0, count: 4096)
            _ = read(client, &request, request.count)
            let response = "HTTP/1.1 200 OK\r\nContent-Length: 6\r\nConnection: close\r\n\r\nserved"
            send(client, response, response.utf8.count, Int32(MSG_NOSIGNAL))
            close(client)
        }
        close(listener)
    }
}
