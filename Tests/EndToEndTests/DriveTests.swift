import Foundation
import Testing

struct DriveTests {
    let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test func aScriptWorksAUIKitApp() throws {
        let script = """
            # Into a book and back, then down the list.
            tap "Book 2"
            expect 'Everything About This Book'
            tap 30 80
            scroll-to "Book 40"
            expect-no "Book 1"
            tap Empty
            shot pictures/alert.png
            tree
            tap Keep
            """
        try workspace.write(script, to: "steps.txt")
        let outcome = try workspace.ringo("drive", SampleApp.library.path, "steps.txt")
        #expect(outcome.code == 0, "\(outcome.testDescription)")
        #expect(outcome.errors.contains("answered Keep"))
        let tree = try outcome.decoded(as: TreeNode.self)
        #expect(tree.role == "window" && tree.frame == [0, 0, 393, 852])
        #expect(tree.all.filter { $0.role == "button" }.compactMap(\.label).sorted() == ["Keep", "Yes"])
        #expect(try workspace.pictureSize("pictures/alert.png") == [1179, 2556])
    }

    @Test func answersEachStepAsItComes() throws {
        let ringo = try workspace.start("ringo", ["drive", SampleApp.notes.path])
        ringo.send("tap Shopping\ntree\n")
        try ringo.waitForMessage("ok: tree")
        #expect(ringo.output.contains("Apples"))
        #expect(try ringo.finish().code == 0)
    }

    @Test func aFailedStepNamesItsLineAndTheNearestLabels() throws {
        let outcome = try workspace.ringo("drive", SampleApp.library.path, input: "\ntap Emty\ntree\n")
        #expect(outcome.code == 1)
        #expect(outcome.output.isEmpty)
        let message = try #require(outcome.errorLines.first)
        #expect(message.contains("line 2") && message.contains("Empty"))
    }

    @Test func anUnknownStepIsBadUsage() throws {
        try workspace.write("tree\njump high\n", to: "steps.txt")
        let file = try workspace.ringo("drive", SampleApp.library.path, "steps.txt")
        #expect(file.code == 2 && file.output.isEmpty)
        #expect(file.errors.contains("steps.txt, line 2: unknown step 'jump'"))
        #expect(try workspace.ringo("drive", SampleApp.library.path, input: "jump\n").code == 2)
    }

    @Test func waitingRunsTimersBlocksAndTasksAndMovesTheDate() throws {
        let steps = "tap Schedule\nexpect-no 'timer 30'\nwait 60\nexpect 'timer 30, block 40, task 50'\n"
        let outcome = try workspace.ringo("drive", SampleApp.probe.path, input: steps)
        #expect(outcome.code == 0, "\(outcome.testDescription)")
    }

    @Test func effectsAreRecordedAndNotCarriedOut() throws {
        let outcome = try workspace.ringo("drive", SampleApp.probe.path, input: "effects\ntap Open\neffects\n")
        #expect(outcome.output == "[]\n" + #"[{"kind":"open","url":"probe://opened"}]"# + "\n")
    }

    @Test func aWarningIsGivenOnceHoweverOftenTheAppIsLaunched() throws {
        try workspace.write(
            """
            import SwiftUI
            #Preview("one") { Image(systemName: "no.such.symbol") }
            """, to: "Symbol.swift")
        let outcome = try workspace.ringo(
            "shot", "Symbol.swift", "-o", "shots", "--text-size", "s,m,l,xl,xxl,xxxl,ax1,ax2")
        // Launches that run side by side cannot know of each other's warnings.
        #expect(
            (1...ProcessInfo.processInfo.activeProcessorCount).contains(
                outcome.errors.ranges(of: "no.such.symbol").count))
    }

    @Test func strictTurnsAWarningIntoAFailure() throws {
        let lenient = try workspace.ringo("drive", SampleApp.probe.path, input: "tap Unsupported\n")
        #expect(lenient.code == 0 && lenient.errors.contains("is not supported"))
        #expect(try workspace.ringo("drive", SampleApp.probe.path, "--strict", input: "tap Unsupported\n").code == 1)
        #expect(try workspace.ringo("drive", SampleApp.probe.path, "--strict", input: "tap Open\n").code == 0)
    }
}
