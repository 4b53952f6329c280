import Foundation
import Testing

struct AuditTests {
    struct Report: Decodable {
        struct Finding: Decodable {
            let rule: String
            let file: String?
            let line: Int?
            let steps: [String]
        }

        let findings: [Finding]
    }

    /// For each rule, some of the line that breaks it.
    static let faults: [(SampleApp, [String: String])] = [
        (
            .library,
            [
                "nav-title-length": "Everything About", "alert-yes-no": "title: \"Yes\"",
                "alert-destructive-no-cancel": "title: \"Yes\"",
            ]
        ),
        (
            .notes,
            [
                "nav-title-length": "Everything to Buy", "alert-yes-no": "Text(\"Yes\")",
                "alert-destructive-no-cancel": "Text(\"Yes\")",
            ]
        ),
    ]

    let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test(arguments: faults)
    func eachFindingHasItsLineAndStepsThatReplay(app: SampleApp, faults: [String: String]) throws {
        let outcome = try workspace.ringo("audit", app.path, "--format", "json")
        #expect(outcome.code == 1)
        let findings = try outcome.decoded(as: Report.self).findings
        #expect(findings.map(\.rule).sorted() == faults.keys.sorted())
        for finding in findings {
            let place = try app.place(of: try #require(faults[finding.rule]))
            #expect("\(finding.file ?? ""):\(finding.line ?? 0)" == place, "\(finding.rule)")
            let replay = try workspace.ringo(
                "drive", app.path, input: (finding.steps + ["audit\n"]).joined(separator: "\n"))
            #expect(try replay.decoded(as: Report.self).findings.map(\.rule).contains(finding.rule))
        }
    }

    @Test func aCauseIsReportedOnceHoweverManyConfigurationsShowIt() throws {
        let outcome = try workspace.ringo(
            "audit", SampleApp.notes.path, "--appearance", "light,dark", "-o", "out/audit.txt")
        #expect(outcome.code == 1 && outcome.output.isEmpty)
        let report = String(decoding: try workspace.data("out/audit.txt"), as: UTF8.self)
        #expect(report.ranges(of: try SampleApp.notes.place(of: "Everything to Buy")).count == 1)
    }

    @Test func aWarningFailsOnlyOnRequest() throws {
        let source = """
            import SwiftUI
            #Preview { NavigationStack { Text("Hello").navigationTitle("A Title That Goes On and On") } }
            """
        try workspace.write(source, to: "Screen.swift")
        #expect(try workspace.ringo("audit", "Screen.swift").code == 0)
        #expect(try workspace.ringo("audit", "Screen.swift", "--fail-on", "warning").code == 1)
    }

    @Test func anAppThatCrashesAtLaunchIsReportedAtItsLine() throws {
        let outcome = try workspace.ringo("audit", SampleApp.probe.path, "--arg", "crash")
        #expect(outcome.code == 3)
        #expect((outcome.output + outcome.errors).contains(try SampleApp.probe.place(of: "= nothing[")))
    }
}
