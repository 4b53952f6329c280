import Foundation
import Testing

/// Listens on loopback. The system queues connections, so a test can see whether one came, and answer it, at leisure.
final class OneAnswerServer {
    let address: String
    private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)

    init() throws {
        var wanted = sockaddr_in()
        wanted.sin_family = sa_family_t(AF_INET)
        wanted.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var bound = unsafeBitCast(wanted, to: sockaddr.self)
        var length = socklen_t(MemoryLayout<sockaddr>.size)
        let isListening = bind(listener, &bound, length) == 0 && listen(listener, 1) == 0
        try #require(isListening)
        getsockname(listener, &bound, &length)
        address = "http://127.0.0.1:\(unsafeBitCast(bound, to: sockaddr_in.self).sin_port.bigEndian)/items"
    }

    deinit {
        close(listener)
    }

    var hasConnection: Bool {
        var request = pollfd(fd: listener, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, 0) > 0
    }

    func answer(_ body: String) throws {
        let client = FileHandle(fileDescriptor: accept(listener, nil, nil), closeOnDealloc: true)
        try #require(client.availableData.starts(with: "GET /items".utf8))
        let header = "HTTP/1.1 200 OK\r\nContent-Length: \(body.utf8.count)\r\nConnection: close\r\n\r\n"
        try client.write(contentsOf: Data((header + body).utf8))
    }
}
