import RingoRuntime

/// The request line and headers of an HTTP request.
struct RequestHead {
    private static let maximumLength: Int = 65_536
    private static let ending: [UInt8] = Array("\r\n\r\n".utf8)

    let method: String
    let target: String
    private let headers: [String]

    /// Reads nothing beyond the head, so that the rest can be passed on as it is.
    init?(reading stream: ByteStream) {
        var bytes: [UInt8] = []
        while !bytes.suffix(Self.ending.count).elementsEqual(Self.ending) {
            guard bytes.count < Self.maximumLength, let next = stream.read(upTo: 1) else { return nil }
            bytes += next
        }
        let lines: [String] = String(decoding: bytes, as: UTF8.self).split(separator: "\r\n").map(String.init)
        guard let words = lines.first?.split(separator: " "), words.count == 3 else { return nil }
        method = String(words[0])
        target = String(words[1])
        headers = Array(lines.dropFirst())
    }

    var bodyLength: Int {
        value(of: "content-length").flatMap { Int($0) } ?? 0
    }

    /// The head as its server expects it. The connection is not kept, since the next request on it would escape the
    /// policy.
    func forwarded(to url: URL) -> Data {
        let path: String = url.path(percentEncoded: true)
        let query: String = url.query(percentEncoded: true).map { "?" + $0 } ?? ""
        let connection: String = value(of: "upgrade") == nil ? "close" : "Upgrade"
        var lines: [String] = ["\(method) \(path.isEmpty ? "/" : path)\(query) HTTP/1.1"]
        lines += headers.filter { !$0.lowercased().hasPrefix("connection:") }
        lines += ["Connection: \(connection)", "", ""]
        return Data(lines.joined(separator: "\r\n").utf8)
    }

    private func value(of name: String) -> String? {
        headers.first { $0.lowercased().hasPrefix(name + ":") }?.dropFirst(name.count + 1)
            .trimmingCharacters(in: .whitespaces)
    }
}
