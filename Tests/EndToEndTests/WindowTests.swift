import Foundation
import Testing

/// Works the real window with a real mouse, on a display of the test's own.
struct WindowTests {
    let workspace: Workspace
    let display: VirtualDisplay

    init() throws {
        workspace = try Workspace()
        display = try VirtualDisplay(in: workspace)
        workspace.environment["DISPLAY"] = display.name
        workspace.environment["GDK_BACKEND"] = "x11"
        workspace.environment["GDK_SCALE"] = "1"
        // The desktop of whoever runs the tests is left out of it.
        workspace.environment["NO_AT_BRIDGE"] = "1"
        workspace.environment["GTK_IM_MODULE"] = "gtk-im-context-simple"
    }

    @Test func theMousePushesAScreenAnswersAnAlertAndScrollsAList() throws {
        let shelf = try tree(of: .library, after: "")
        let book = try tree(of: .library, after: "tap 'Book 2'")
        let alert = try tree(of: .library, after: "tap Empty")
        let ringo = try workspace.start("ringo", ["run", SampleApp.library.path, "--network", "off"])
        try ringo.waitForMessage("showing the shelf")
        let window = try window(named: "Library")
        #expect(try xdotool("getwindowgeometry \(window)").contains("393x852"))
        // With no window manager, the window is in the display's corner.
        try ringo.wait(for: "the list's grey margin") { try display.color(x: 8, y: 400) == 0xF2F2F7 }

        try click(shelf.middle(of: "Book 2"), in: window)
        try ringo.waitForMessage("showing a book")
        try ringo.wait(for: "the book's white page") { try display.color(x: 8, y: 400) == 0xFFFFFF }
        let back = try #require(book.all.first { $0.role == "button" }?.label)
        try click(book.middle(of: back), in: window)
        try ringo.wait(for: "the shelf again") { ringo.errors.ranges(of: "showing the shelf").count == 2 }

        try click(shelf.middle(of: "Empty"), in: window)
        try ringo.waitForMessage("showing the alert")
        try click(alert.middle(of: "Keep"), in: window)
        try ringo.waitForMessage("answered Keep")

        #expect(!ringo.errors.contains("loaded book 24"))
        let moves = stride(from: 750, through: 100, by: -50).map { "mousemove --window \(window) 200 \($0) sleep 0.02" }
        try xdotool(
            "mousemove --window \(window) 200 800 mousedown 1 \(moves.joined(separator: " ")) sleep 0.3 mouseup 1")
        try ringo.waitForMessage("loaded book 24")
        #expect(!ringo.errors.contains("loaded book 60"))
        try xdotool("mousemove --window \(window) 200 400 click --repeat 60 --delay 10 5")
        try ringo.waitForMessage("loaded book 60")

        try xdotool("windowclose \(window)")
        #expect(try ringo.finish().code == 0)
        #expect(try workspace.names(in: "tmp").isEmpty)
    }

    @Test func aLargeDeviceFitsTheMonitorAndItsCrashIsReported() throws {
        let ringo = try workspace.start(
            "ringo", ["run", SampleApp.probe.path, "--device", "ipad-11", "--network", "off"])
        let window = try window(named: "Probe")
        // The iPad is 834 by 1194 points, and 64 of the monitor's 1024 pixels are left for a title bar.
        #expect(try xdotool("getwindowgeometry \(window)").contains("671x960"))
        try click((x: 96, y: 98), in: window)
        let outcome = try ringo.finish()
        #expect(outcome.code == 3)
        #expect(outcome.errors.contains("\(try SampleApp.probe.place(of: "= nothing[")): error: the app crashed"))
    }

    @Test func theKeyboardTypesAndAHangIsReported() throws {
        let ringo = try workspace.start("ringo", ["run", SampleApp.probe.path, "--network", "off", "--timeout", "5"])
        let window = try window(named: "Probe")
        try xdotool("windowfocus --sync \(window) key H i x BackSpace exclam")
        try ringo.waitForMessage("text is now 'Hi!'")
        try click((x: 120, y: 172), in: window)
        let outcome = try ringo.finish()
        #expect(outcome.code == 3)
        #expect(outcome.errors.contains("\(try SampleApp.probe.place(of: "while !")): error: the app hung"))
    }

    private func tree(of app: SampleApp, after steps: String) throws -> TreeNode {
        try workspace.ringo("drive", app.path, input: steps + "\ntree\n").decoded(as: TreeNode.self)
    }

    private func window(named name: String) throws -> String {
        try xdotool("search --sync --onlyvisible --name ^\(name)$").trimmingCharacters(in: .newlines)
    }

    private func click(_ point: (x: Int, y: Int), in window: String) throws {
        try xdotool("mousemove --window \(window) \(point.x) \(point.y) click 1")
    }

    @discardableResult private func xdotool(_ command: String) throws -> String {
        let outcome = try workspace.start("xdotool", command.components(separatedBy: " ")).finish()
        try #require(outcome.code == 0, "\(outcome.testDescription)")
        return outcome.output
    }
}
