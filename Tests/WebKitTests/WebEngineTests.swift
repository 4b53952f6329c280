import RingoChannel
import TestSupport
import Testing

@testable import WebKit

@MainActor @Suite(.serialized) struct WebEngineTests {
    private struct Descendant {
        let identifier: pid_t
        let name: String

        /// One that has ended but has not been collected does not count.
        var isRunning: Bool { WebEngineTests.status(of: identifier).map { $0.state != "Z" } ?? false }
    }

    private nonisolated static func status(of process: pid_t) -> (name: String, state: String, parent: pid_t?)? {
        guard let data = try? Descriptor(reading: URL(fileURLWithPath: "/proc/\(process)/stat")).readToEnd() else {
            return nil
        }
        let words = String(decoding: data, as: UTF8.self).split { " ()".contains($0) }.map(String.init)
        return words.count > 3 ? (words[1], words[2], pid_t(words[3])) : nil
    }

    /// The engine that this process started, and all that it started in turn.
    private func engineProcesses() throws -> [Descendant] {
        let all = try FileManager.default.contentsOfDirectory(atPath: "/proc").compactMap { pid_t($0) }
            .compactMap { identifier in Self.status(of: identifier).map { (identifier, $0.name, $0.parent) } }
        func family(of parent: pid_t, named name: String? = nil) -> [Descendant] {
            all.filter { $0.2 == parent && $0.1 == (name ?? $0.1) }
                .flatMap { [Descendant(identifier: $0.0, name: $0.1)] + family(of: $0.0) }
        }
        return family(of: getpid(), named: "ringo-web")
    }

    private func survivors(of processes: [Descendant]) -> [String] {
        let deadline = ContinuousClock.now + .seconds(60)
        while processes.contains(where: \.isRunning), .now < deadline {
            usleep(10_000)
        }
        return processes.filter(\.isRunning).map(\.name)
    }

    @Test func startsOnFirstUseInASandboxAndLeavesNothingWhenItsSocketCloses() throws {
        try withNetwork(.loopback) {
            WebEngine.current?.end()
            let browser = Browser()
            #expect(try engineProcesses().isEmpty)
            browser.show("Text")
            let processes = try engineProcesses()
            #expect(Set(processes.map(\.name)).isSuperset(of: ["ringo-web", "Xvfb", "bwrap", "WebKitWebProces"]))
            WebEngine.current?.end()
            #expect(survivors(of: processes).isEmpty)
        }
    }

    @Test(arguments: ["WebKitWebProces", "ringo-web"]) func theAppIsToldOfADeathAndCanReload(victim: String) throws {
        let server = try PageServer(["/": page("First", "Text")])
        try withNetwork(.loopback) {
            let browser = Browser()
            browser.load(server.url("/"))
            let processes = try engineProcesses()
            let victims = processes.filter { $0.name == victim }
            for process in victims {
                kill(process.identifier, SIGKILL)
            }
            _ = Log.capture {
                while !victims.isEmpty, !browser.events.contains("terminate"),
                    WebEngine.current?.receive(deadline: .now + .seconds(60)) == true
                {}
            }
            browser.harness.settle()
            #expect(browser.events.last == "terminate" && !browser.harness.labels.contains("Text"))
            #expect(survivors(of: victim == "ringo-web" ? processes : victims).isEmpty)
            browser.harness.tap("Reload")
            #expect(browser.events.last == "finish" && browser.harness.labels.contains("Text"))
        }
    }

    @Test func aMissingEngineFailsTheLoadAndSaysWhy() {
        withNetwork(.loopback) {
            WebEngine.current?.end()
            let executable = exchange(&WebEngine.executable, with: URL(fileURLWithPath: "/missing/ringo-web"))
            defer { WebEngine.executable = executable }
            let browser = Browser()
            let warnings = Log.capture { browser.show("Text") }
            #expect(browser.events == ["fail"] && !browser.webView.isLoading)
            #expect(warnings.contains { $0.contains("cannot start /missing/ringo-web") })
        }
    }
}
