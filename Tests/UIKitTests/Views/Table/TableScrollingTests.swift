import TestSupport
import Testing

@testable import UIKit

/// A million rows of uneven height that need no data.
@MainActor private final class LongTable: UITableViewController, UITableViewDataSourcePrefetching {
    var questions = 0
    var prefetched: [Int] = []
    var cancelled: [Int] = []

    override func viewDidLoad() {
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row")
        tableView.prefetchDataSource = self
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1_000_000 }

    override func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        questions += 1
        return CGFloat(44 + indexPath.row * 37 % 90)
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = "Row \(indexPath.row)"
        return cell
    }

    func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath]) {
        prefetched += indexPaths.map(\.row)
    }

    func tableView(_ tableView: UITableView, cancelPrefetchingForRowsAt indexPaths: [IndexPath]) {
        cancelled += indexPaths.map(\.row)
    }
}

@MainActor private final class IndexedTable: SampleTable {
    override func sectionIndexTitles(for tableView: UITableView) -> [String]? { ["A", "B", "C", "D"] }
}

@MainActor struct TableScrollingTests {
    private func screenTops(in table: UITableView) -> [Int: CGFloat] {
        let rows = (table.indexPathsForVisibleRows ?? []).map(\.row)
        return Dictionary(
            uniqueKeysWithValues: zip(rows, table.visibleCells.map { $0.frame.minY - table.contentOffset.y }))
    }

    @Test func aMillionRowsCostOneScreenOfQuestions() throws {
        let screen = LongTable(style: .plain)
        let harness = Harness { screen }
        #expect(screen.questions < 40)
        screen.tableView.scrollToRow(at: rowPath(999_999), at: .bottom, animated: false)
        #expect(abs(try harness.element("Row 999999").frame.maxY - 818) < 0.01)
        #expect(screen.questions < 100)
        screen.tableView.scrollToRow(at: rowPath(500_000), at: .top, animated: true)
        harness.settle()
        #expect(abs(try harness.element("Row 500000").frame.minY - 59) < 0.01)
    }

    @Test func aFlingThroughUnmeasuredRowsNeitherJumpsNorSlows() throws {
        let screen = LongTable(style: .plain)
        let harness = Harness { screen }
        let table = try #require(screen.tableView)
        table.scrollToRow(at: rowPath(500_000), at: .top, animated: false)
        harness.drag(from: CGPoint(x: 200, y: 200), to: CGPoint(x: 200, y: 500), seconds: 0.1, settles: false)
        let fling = Deceleration(velocity: -table.scroller.velocity.y, rate: 0.998)
        #expect(fling.initialVelocity > 2500)
        var tops = screenTops(in: table)
        var travelled: CGFloat = 0
        for frame in 1...60 {
            harness.wait(MainLoop.frameInterval)
            let next = screenTops(in: table)
            let steps = next.compactMap { row, top in tops[row].map { top - $0 } }
            travelled += try #require(steps.first)
            #expect(steps.allSatisfy { abs($0 - steps[0]) < 0.01 })
            #expect(abs(travelled - fling.distance(at: Double(frame) * MainLoop.frameInterval)) < 0.5)
            tops = next
        }
    }

    @Test func scrollingBackThroughUnmeasuredRowsEndsExactlyAtTheTop() throws {
        let screen = LongTable(style: .plain)
        let harness = Harness { screen }
        screen.tableView.scrollToRow(at: rowPath(40), at: .top, animated: false)
        for _ in 0..<4 { harness.drag(from: CGPoint(x: 200, y: 200), to: CGPoint(x: 200, y: 600), seconds: 0.1) }
        #expect(try harness.element("Row 0").frame.minY == 59)
    }

    @Test func cellsAreReusedAndStayInReadingOrder() {
        let screen = SampleTable(sections: [SampleTable.rows(500)])
        let harness = screen.show()
        harness.swipe(.up)
        harness.swipe(.up)
        harness.swipe(.down)
        #expect(screen.cellsRequested > 60 && screen.cellsMade < 28)
        #expect(harness.elements(.cell).compactMap(\.label) == harness.rowLabels)
        #expect(harness.elements(.table).count == 1)
    }

    @Test func scrollingMovesRowsWithoutLayingThemOutOrDrawingThem() {
        final class Counting: UITableViewCell {
            var work = 0

            override func draw(_ rect: CGRect) { work += 1 }

            override func layoutSubviews() {
                super.layoutSubviews()
                work += 1
            }
        }
        let screen = SampleTable(.insetGrouped, sections: [SampleTable.rows(100)])
        screen.tableView.register(Counting.self, forCellReuseIdentifier: "row")
        let harness = screen.show()
        _ = harness.driver.screenshot()
        let cell = screen.tableView.cellForRow(at: rowPath(3)) as? Counting
        let work = cell?.work
        let picture = cell?.textLabel?.layer.contents as? CGImage
        harness.touchDown(at: CGPoint(x: 200, y: 600))
        harness.touchMove(to: CGPoint(x: 200, y: 400), seconds: 0.1)
        _ = harness.driver.screenshot()
        #expect(work != nil && cell?.work == work)
        #expect(picture != nil && cell?.textLabel?.layer.contents as? CGImage === picture)
    }

    @Test func rowsAheadArePrefetchedAndCancelledOnTurningBack() throws {
        let screen = LongTable(style: .plain)
        let harness = Harness { screen }
        let last = try #require(screen.tableView.indexPathsForVisibleRows?.last?.row)
        #expect(screen.prefetched == Array(last + 1...last + 12))
        harness.touchDown(at: CGPoint(x: 200, y: 700))
        harness.touchMove(to: CGPoint(x: 200, y: 200), seconds: 0.5)
        #expect(screen.cancelled.isEmpty && Set(screen.prefetched).count == screen.prefetched.count)
        harness.touchMove(to: CGPoint(x: 200, y: 500), seconds: 0.5)
        #expect(screen.cancelled.count == 12)
    }

    private func indexed(_ style: UITableView.Style) -> IndexedTable {
        let screen = IndexedTable(style, sections: ["A", "B", "C", "D"].map { SampleTable.rows(20, named: $0) })
        screen.headers = [0: "First", 1: "Second", 2: "Third", 3: "Fourth"]
        return screen
    }

    @Test func plainHeadersAndFootersPinUntilTheNextPushesThemOff() throws {
        let screen = indexed(.plain)
        screen.footers = [0: "End"]
        let harness = screen.show()
        let table = try #require(screen.tableView)
        harness.touchDown(at: CGPoint(x: 200, y: 600))
        harness.touchMove(to: CGPoint(x: 200, y: 490), seconds: 0.1)
        let header = try #require(table.headerView(forSection: 0))
        let footer = try #require(table.footerView(forSection: 0))
        #expect(abs(header.convert(header.bounds, to: nil).minY - 59) < 0.01)
        #expect(abs(footer.convert(footer.bounds, to: nil).maxY - 818) < 0.01)
        harness.wait(0.3)
        harness.touchUp()
        harness.tap(at: CGPoint(x: 200, y: 70))
        #expect(screen.events.isEmpty)
        table.contentOffset.y = table.rectForFooter(inSection: 0).minY - 59 - 10
        harness.settle()
        #expect(abs(header.convert(header.bounds, to: nil).maxY - 69) < 0.01)
    }

    @Test func theIndexCanBeScrubbedAndOnlyPlainTablesHaveIt() throws {
        let harness = indexed(.plain).show()
        let end = try harness.element("D").frame
        harness.touchDown("B")
        harness.wait(0.05)
        #expect(abs(try harness.element("B 0").frame.minY - 87) < 0.5)
        harness.touchMove(to: CGPoint(x: end.midX, y: end.midY), seconds: 0.1)
        harness.touchUp()
        #expect(abs(try harness.element("D 0").frame.minY - 87) < 0.5)
        #expect(!indexed(.grouped).show().labels.contains("D"))
    }

    @Test func geometryAgreesWithAPlainSum() {
        let structure = TableStructure(rowCounts: [300, 0, 5, 700])
        var geometry = TableGeometry(structure: structure, estimates: .init(header: 20, row: 44, footer: 7))
        for position in stride(from: 0, to: structure.itemCount, by: 7) {
            geometry.record(height: CGFloat(position % 50 + 1), at: position)
        }
        var top: CGFloat = 0
        for position in 0..<structure.itemCount {
            #expect(geometry.top(of: position) == top && geometry.position(at: top + 0.5) == position)
            #expect(structure.position(of: structure.item(at: position)) == position)
            top += geometry.height(of: position)
        }
        #expect(geometry.contentHeight == top)
    }
}
