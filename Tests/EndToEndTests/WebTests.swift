import Foundation
import Testing

struct WebTests {
    let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test func aScriptWorksAPageAndTheEngineEndsWithAnAppThatIsKilled() throws {
        let ringo = try workspace.start("ringo", ["drive", SampleApp.reader.path, "--timeout", "100"])
        ringo.send("tap Next\nexpect Refused\ntree\n")
        try ringo.wait(for: "the tree") { ringo.output.contains("webView") }
        #expect(ringo.output.contains("Refused"))

        let app = try #require(ringo.errors.firstMatch(of: /loaded in process (\d+)\./).flatMap { pid_t($0.1) })
        let engine = try descendants(of: app)
        #expect(engine.count >= 4)
        kill(app, SIGKILL)
        try RunningProgram.wait(for: "the engine to end") { engine.allSatisfy { parent(of: $0) == nil } }
        try ringo.finish()
    }

    @Test func aWindowShowsAPageAndPassesItClicks() throws {
        let display = try VirtualDisplay(in: workspace)
        workspace.environment.merge(
            ["DISPLAY": display.name, "GDK_BACKEND": "x11", "GDK_SCALE": "1", "NO_AT_BRIDGE": "1"]) { $1 }
        let ringo = try workspace.start("ringo", ["run", SampleApp.reader.path, "--network", "off"])
        try ringo.waitForMessage("loaded in process")
        // With no window manager, the window is in the display's corner.
        try ringo.wait(for: "the red page") { try display.color(x: 200, y: 400) == 0xFF0000 }
        try workspace.start("xdotool", ["mousemove", "200", "400", "click", "1"]).finish()
        try ringo.wait(for: "the blue page") { try display.color(x: 200, y: 400) == 0x0000FF }
        ringo.send(signal: SIGTERM)
        try ringo.finish()
    }

    /// Nil once the process has ended.
    private func parent(of process: pid_t) -> pid_t? {
        let data = try? FileHandle(forReadingAtPath: "/proc/\(process)/stat")?.read(upToCount: 1024)
        let fields = String(decoding: data ?? Data(), as: UTF8.self).split(separator: ")").last?.split(separator: " ")
        guard let fields, fields.count > 1, fields[0] != "Z" else { return nil }
        return pid_t(fields[1])
    }

    private func descendants(of process: pid_t) throws -> [pid_t] {
        try FileManager.default.contentsOfDirectory(atPath: "/proc").compactMap { pid_t($0) }
            .filter { sequence(first: $0, next: parent).dropFirst().contains(process) }
    }
}
