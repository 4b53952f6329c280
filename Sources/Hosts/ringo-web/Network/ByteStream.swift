import CWebKitGTK
import RingoRuntime

/// A blocking connection, plain or secure, which closes when the last reference to it goes. One thread may read while
/// another writes.
final class ByteStream: @unchecked Sendable {
    private static let chunkLength: Int = 65_536
    /// The first byte of a TLS handshake.
    private static let handshakeRecord: UInt8 = 22

    private let stream: UnsafeMutablePointer<GIOStream>
    private let socket: UnsafeMutablePointer<GSocket>?

    private init(stream: UnsafeMutablePointer<GIOStream>, socket: UnsafeMutablePointer<GSocket>?) {
        self.stream = stream
        self.socket = socket
    }

    convenience init?(owning connection: UnsafeMutablePointer<GSocketConnection>?) {
        guard let stream: UnsafeMutablePointer<GIOStream> = cast(connection) else { return nil }
        self.init(stream: stream, socket: g_socket_connection_get_socket(connection))
    }

    /// Nil if the server cannot be reached, or its certificate is not to be trusted.
    convenience init?(connectingTo url: URL) {
        let isSecure: Bool = url.scheme == "https"
        let client: UnsafeMutablePointer<GSocketClient>? = g_socket_client_new()
        defer { g_object_unref(client) }
        g_socket_client_set_tls(client, isSecure ? 1 : 0)
        g_socket_client_set_enable_proxy(client, 0)
        self.init(owning: g_socket_client_connect_to_uri(client, url.absoluteString, isSecure ? 443 : 80, nil, nil))
    }

    deinit {
        g_object_unref(stream)
    }

    /// Waits for the first byte, and leaves it unread.
    var startsWithHandshake: Bool {
        var byte: UInt8 = 0
        g_socket_condition_wait(socket, G_IO_IN, nil, nil)
        return recv(g_socket_get_fd(socket), &byte, 1, Int32(MSG_PEEK)) == 1 && byte == Self.handshakeRecord
    }

    /// The server's side of a secure connection within this one.
    func secured(as identity: URL) -> ByteStream? {
        guard let certificate = g_tls_certificate_new_from_file(identity.path, nil) else { return nil }
        defer { g_object_unref(certificate) }
        return g_tls_server_connection_new(stream, certificate, nil).map { ByteStream(stream: $0, socket: socket) }
    }

    /// Returns nil at the end.
    func read(upTo limit: Int) -> Data? {
        var bytes: [UInt8] = Array(repeating: 0, count: limit)
        let count: Int = g_input_stream_read(g_io_stream_get_input_stream(stream), &bytes, gsize(limit), nil, nil)
        return count > 0 ? Data(bytes[..<count]) : nil
    }

    func skip(_ count: Int) {
        var remaining: Int = count
        while remaining > 0, let part = read(upTo: min(remaining, Self.chunkLength)) {
            remaining -= part.count
        }
    }

    @discardableResult
    func write(_ data: Data) -> Bool {
        let output: UnsafeMutablePointer<GOutputStream>? = g_io_stream_get_output_stream(stream)
        return g_output_stream_write_all(output, Array(data), gsize(data.count), nil, nil, nil) != 0
    }

    /// Passes on all that arrives, and then ends `other`, which frees a thread that is reading from it.
    func pour(into other: ByteStream) {
        while let part = read(upTo: Self.chunkLength), other.write(part) {}
        g_socket_shutdown(other.socket, 1, 1, nil)
    }
}
