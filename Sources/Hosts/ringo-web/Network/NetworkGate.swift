import CWebKitGTK
import RingoChannel
import RingoRuntime

/// A proxy on loopback that applies the app's network policy and fixtures to every request of every page.
///
/// WebKit lets nobody intercept `http` or `https`, but it sends all of its traffic through a proxy if given one.
final class NetworkGate: Sendable {
    private static let loopbackHosts: [String] = ["localhost", "127.0.0.0/8", "::1"]

    private let access: NetworkAccess
    /// A file with the key and certificate under which fixtures answer `https`.
    private let identity: URL?

    private init(access: NetworkAccess, identity: URL?) {
        self.access = access
        self.identity = identity
    }

    static func govern(
        _ manager: UnsafeMutablePointer<WebKitWebsiteDataManager>?, by access: NetworkAccess, folder: URL
    ) throws {
        let hasFixtures: Bool = access.fixtures != nil
        guard access.policy != .on || hasFixtures else { return }
        let gate: NetworkGate = NetworkGate(access: access, identity: hasFixtures ? try makeIdentity(in: folder) : nil)
        let direct: [String] = access.policy == .loopback && !hasFixtures ? loopbackHosts : []
        let copies: [UnsafeMutablePointer<CChar>?] = direct.map { strdup($0) }
        defer { for copy in copies { free(copy) } }
        let settings: OpaquePointer? = webkit_network_proxy_settings_new(
            "http://127.0.0.1:\(try gate.listen())", copies.map { UnsafePointer($0) } + [nil])
        webkit_website_data_manager_set_network_proxy_settings(manager, WEBKIT_NETWORK_PROXY_MODE_CUSTOM, settings)
        webkit_network_proxy_settings_free(settings)
        if hasFixtures {
            // WebKit then meets no certificate but the gate's, and the gate checks those of real servers.
            webkit_website_data_manager_set_tls_errors_policy(manager, WEBKIT_TLS_ERRORS_POLICY_IGNORE)
        }
    }

    private static func makeIdentity(in folder: URL) throws -> URL {
        let file: URL = folder.appendingPathComponent("fixtures.pem")
        let arguments: [String] = [
            "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
            "-subj", "/CN=Ringo fixtures", "-keyout", file.path, "-out", file.path,
        ]
        let (ending, output) = try ChildProcess.run(URL(fileURLWithPath: "/usr/bin/openssl"), arguments: arguments)
        guard ending == .exited(code: 0) else { throw EngineError("cannot make a certificate for fixtures: \(output)") }
        return file
    }

    /// Returns the port.
    private func listen() throws -> UInt16 {
        nonisolated(unsafe) let listener: UnsafeMutablePointer<GSocketListener>? = g_socket_listener_new()
        var address: UnsafeMutablePointer<GSocketAddress>?
        let anyPort: UnsafeMutablePointer<GSocketAddress>? = g_inet_socket_address_new_from_string("127.0.0.1", 0)
        defer { g_object_unref(anyPort) }
        let isListening: gboolean = g_socket_listener_add_address(
            listener, anyPort, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, nil, &address, nil)
        guard isListening != 0 else { throw EngineError("cannot listen on loopback, to govern the network") }
        defer { g_object_unref(address) }
        Thread.detachNewThread { [self] in
            while true {
                guard let client = ByteStream(owning: g_socket_listener_accept(listener, nil, nil, nil)) else {
                    continue
                }
                Thread.detachNewThread { self.serve(client) }
            }
        }
        return g_inet_socket_address_get_port(cast(address))
    }

    /// A request is refused by closing its connection unanswered.
    private func serve(_ client: ByteStream, origin: String = "") {
        guard let head = RequestHead(reading: client) else { return }
        if head.method == "CONNECT" {
            guard let identity, origin.isEmpty else { return }
            client.write(Data("HTTP/1.1 200 OK\r\n\r\n".utf8))
            // Secure or not, a WebSocket is tunnelled too.
            guard client.startsWithHandshake else { return serve(client, origin: "http://" + head.target) }
            if let secured = client.secured(as: identity) { serve(secured, origin: "https://" + head.target) }
            return
        }
        guard let url = URL(string: origin + head.target) else { return }
        if let file = access.fixtures?.file(answering: url) {
            answer(client, from: file, withBody: head.method != "HEAD")
            client.skip(head.bodyLength)
        } else if access.allowsServer(at: url), let server = ByteStream(connectingTo: url) {
            server.write(head.forwarded(to: url))
            Thread.detachNewThread { client.pour(into: server) }
            server.pour(into: client)
        }
    }

    private func answer(_ client: ByteStream, from file: URL, withBody: Bool) {
        guard let body = FileManager.default.contents(atPath: file.path) else {
            return Log.warning("cannot read the fixture \(file.path)")
        }
        let lines: [String] = [
            "HTTP/1.1 200 OK", "Content-Type: \(Fixtures.contentType(of: file))", "Content-Length: \(body.count)",
            "Access-Control-Allow-Origin: *", "Connection: close", "", "",
        ]
        client.write(Data(lines.joined(separator: "\r\n").utf8) + (withBody ? body : Data()))
    }
}
