import Testing

@testable import RingoRuntime

@MainActor struct NetworkAccessTests {
    /// What the shared session, two configured ones and `Data(contentsOf:)` make of a request, after settling.
    func outcomes(of url: URL, under access: NetworkAccess) -> [String] {
        MainLoop.reset()
        NetworkAccess.current = access
        defer { NetworkAccess.current = NetworkAccess() }
        var outcomes: [String] = []
        func record(_ load: @escaping () async throws -> Data) {
            Task {
                do {
                    let data = try await load()
                    outcomes.append(String(decoding: data, as: UTF8.self))
                } catch {
                    outcomes.append((error as? URLError)?.code == .notConnectedToInternet ? "offline" : "\(error)")
                }
            }
        }
        for session in [URLSession.shared, URLSession(configuration: .default), URLSession(configuration: .ephemeral)] {
            record { try await session.data(from: url).0 }
        }
        record { try Data(contentsOf: url) }
        MainLoop.settle()
        return outcomes
    }

    @Test func offReachesNoServer() throws {
        let server = try LoopbackServer()
        defer { server.shutDown() }
        #expect(outcomes(of: server.url, under: NetworkAccess(policy: .off)) == Array(repeating: "offline", count: 4))
        #expect(server.connections == 0)
    }

    @Test func offAlsoRefusesPlainSockets() throws {
        let server = try LoopbackServer()
        defer { server.shutDown() }
        NetworkAccess.current = NetworkAccess(policy: .off)
        #expect(server.connectDirectly() == ENETUNREACH)
        NetworkAccess.current = NetworkAccess()
        #expect(server.connectDirectly() == 0)
    }

    @Test func loopbackReachesThisMachineAndSettlingWaitsForTheAnswer() throws {
        let server = try LoopbackServer()
        defer { server.shutDown() }
        let access = NetworkAccess(policy: .loopback)
        #expect(outcomes(of: server.url, under: access) == Array(repeating: "served", count: 4))
    }

    @Test(arguments: ["example.com", "127.0.0.1.example.com", "localhost.example.com", "192.0.2.1"])
    func loopbackAllowsNoOtherHost(host: String) throws {
        #expect(!NetworkAccess(policy: .loopback).allowsServer(at: try #require(URL(string: "https://\(host)/"))))
    }

    @Test func fixturesAnswerInPlaceOfTheServer() throws {
        let server = try LoopbackServer()
        defer { server.shutDown() }
        let root = URL.temporaryDirectory.appending(path: UUID().uuidString)
        let folder = root.appending(path: "fixtures")
        defer { try? FileManager.default.removeItem(at: root) }
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data("[1]".utf8).write(to: folder.appending(path: "items.json"))
        try Data("outside".utf8).write(to: root.appending(path: "outside"))
        let access = NetworkAccess(policy: .off, fixtures: Fixtures(folder: folder))

        #expect(outcomes(of: server.url, under: access) == Array(repeating: "[1]", count: 4))
        let outside = try #require(URL(string: "/%2E%2E/outside", relativeTo: server.url))
        #expect(outcomes(of: outside.absoluteURL, under: access) == Array(repeating: "offline", count: 4))
        #expect(server.connections == 0)
    }
}
