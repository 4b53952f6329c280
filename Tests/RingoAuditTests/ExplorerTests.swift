import Foundation
import RingoAudit
import Testing

struct ExplorerTests {
    @Test func visitsEachScreenOnceAndSaysWhereItStopped() throws {
        let report = try audit(["Home": ["A", "B"], "A": ["Home", "B", "C"], "C": ["D"], "D": ["E"]])
        #expect(try report.screens("name") == ["Home", "A", "B", "C", "D"])
        #expect(try report.screens("notReached") == [nil, nil, nil, nil, "it is more than 2 screens deep"])
    }

    @Test func theStepsOfAFindingReplay() throws {
        let links = ["Home": ["A", "B"], "B": ["A very long title indeed"]]
        let finding = try #require(try audit(links).findings.first)
        let app = ModelApp(links)
        try finding.steps.forEach(app.perform)
        #expect(app.title == "A very long title indeed")
    }

    @Test func oneLineIsOneFindingAcrossScreensAndConfigurations() throws {
        let links = ["Home": ["A very long title indeed", "Another very long title", "Yet another long title"]]
        let report = try audit(links, in: [Configuration(), Configuration(appearance: .dark)])
        #expect(report.findings.map(\.location?.line) == [65, 89])
        #expect(report.fails(on: .warning))
        #expect(!report.fails(on: .error))
    }

    @Test func aCrashIsAFindingAndTheAuditGoesOn() throws {
        let report = try audit(["Home": ["Crash", "A"]])
        #expect(report.hasBreakdown)
        #expect(report.findings.map(\.steps) == [[.tap(.named("Crash"))]])
        #expect(try report.screens("name") == ["Home", "A"])
    }

    /// A list that shows five of its rows, and moves on by five with each drag.
    final class ListApp: AuditedApp {
        let rows: [String]
        let onTap: (Step) -> Void
        var offset = 0

        init(rows: [String], onTap: @escaping (Step) -> Void = { _ in }) {
            self.rows = rows
            self.onTap = onTap
        }

        func capture() -> Screen {
            let cells = rows[offset..<offset + 5].map { row in
                var cell = Element(role: .cell, label: row)
                cell.tapPoint = .zero
                return cell
            }
            let frame = Configuration().metrics.bounds
            let table = Element(role: .table, frame: frame, children: cells)
            return Screen(root: Element(role: .window, frame: frame, children: [table]), configuration: Configuration())
        }

        func perform(_ step: Step) {
            guard case .drag = step else { return onTap(step) }
            offset = min(offset + 5, rows.count - 5)
        }

        func screenshot() -> Data { Data() }
        func terminate() {}
    }

    @Test func scrollsPastRepeatedRowsAndTapsOneOfThem() throws {
        var taps: Set<String> = []
        let rows = (1...20).map { "Row \($0)" } + ["Last"]
        _ = try Explorer { ListApp(rows: rows) { taps.insert($0.description) } }.explore()
        #expect(taps == ["tap 'Row 1'", "tap Last"])
    }

    @Test func givesUpOnAnEndlessList() throws {
        let exploration = try Explorer { ListApp(rows: (1...500).map { "Row \($0)" }) }.explore()
        let report = AuditReport([exploration]) { _ in [:] }
        #expect(try report.screens("notReached") == ["it goes on after 10 scrolls"])
    }

    @Test func stopsAtItsBudget() throws {
        var budget = Explorer.Budget()
        budget.steps = 1
        let report = try audit(["Home": ["A", "B"]], budget: budget)
        #expect(try report.screens("notReached") == ["the budget of 1 steps ran out", nil])
    }

    @Test func endsEveryAppThatItLaunches() throws {
        var apps: [ModelApp] = []
        let explorer = Explorer {
            apps.append(ModelApp(["Home": ["A", "Crash", "B"]]))
            return apps[apps.count - 1]
        }
        _ = try explorer.explore()
        #expect(apps.map(\.isRunning) == [false, false, false])
    }
}
