import UIKit

extension Measure {
    static let longTableFirstScreen: Measure = Measure(
        name: "the first screen of a table of 1,000,000 rows, over that of 1,000", target: 2, unit: "times"
    ) {
        try LongTable.ratio(rounds: 9) { rows in Stopwatch.processorTime { _ = LongTable.show(rows: rows) } }
    }

    /// The two should cost the same; the target leaves room for noise.
    static let longTableFrame: Measure = Measure(
        name: "a frame of scrolling a table of 1,000,000 rows, over that of 1,000", target: 1.15, unit: "times"
    ) {
        try LongTable.ratio(rounds: 3) { rows in try LongTable.show(rows: rows).meanFrameCost() }
    }

    static let longTableMemory: Measure = Measure(
        name: "the memory that a table of 1,000,000 rows adds to one of 1,000", target: 50, unit: "MB"
    ) {
        LongTable.show(rows: LongTable.few).visitRowsThroughout()
        let before = try residentMegabytes()
        LongTable.show(rows: LongTable.many).visitRowsThroughout()
        return try residentMegabytes() - before
    }

    private static func residentMegabytes() throws -> Double {
        let status = try FileHandle(forReadingAtPath: "/proc/self/statm")?.readToEnd() ?? Data()
        let fields = String(decoding: status, as: UTF8.self).split(separator: " ")
        guard fields.count > 1, let pages = Double(fields[1]) else {
            throw MeasureFailure(description: "/proc/self/statm could not be read")
        }
        return pages * Double(getpagesize()) / 1e6
    }
}

/// Self-sizing rows of two heights, made from their numbers so that the app has no data to build.
@MainActor private final class LongTable: UITableViewController {
    static let few: Int = 1000
    static let many: Int = 1_000_000

    private var rows: Int = 0

    /// Shows a table in a navigation controller, down to its pixels.
    static func show(rows: Int) -> LongTable {
        let table = LongTable(style: .insetGrouped)
        table.rows = rows
        table.title = "Rows"
        Measure.show(UINavigationController(rootViewController: table))
        UIScreen.main.compositor.render()
        return table
    }

    /// The median cost with many rows over that with few. The two alternate, so that neither alone has warm caches.
    static func ratio(rounds: Int, cost: (_ rows: Int) throws -> Double) throws -> Double {
        let samples = try (0..<rounds).map { _ in (few: try cost(few), many: try cost(many)) }
        return samples.map(\.many).sorted()[rounds / 2] / samples.map(\.few).sorted()[rounds / 2]
    }

    /// Starts from the middle, where positions are the most work to find.
    func meanFrameCost() throws -> Double {
        tableView.scrollToRow(at: IndexPath(row: rows / 2, section: 0), at: .top, animated: false)
        let start = tableView.contentOffset.y
        return try ScrollingFrames.meanCost(compositor: UIScreen.main.compositor) {
            tableView.contentOffset.y = start + $0
        }
    }

    func visitRowsThroughout() {
        for row in stride(from: 0, to: rows, by: rows / 100) {
            tableView.scrollToRow(at: IndexPath(row: row, section: 0), at: .top, animated: false)
            FrameLoop.runFrame()
            UIScreen.main.compositor.render()
        }
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell =
            tableView.dequeueReusableCell(withIdentifier: "row")
            ?? UITableViewCell(style: .subtitle, reuseIdentifier: "row")
        // The texts repeat, so that both tables draw the same amount and fill the text caches alike.
        cell.textLabel?.text = "Row \(indexPath.row % Self.few)"
        cell.detailTextLabel?.text = indexPath.row.isMultiple(of: 3) ? "With a second line" : nil
        cell.accessoryType = .disclosureIndicator
        return cell
    }
}
