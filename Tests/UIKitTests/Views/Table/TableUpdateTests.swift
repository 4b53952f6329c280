import TestSupport
import Testing
import UIKit

@MainActor struct TableUpdateTests {
    @Test func aBatchSlidesRowsToTheirNewPlaces() throws {
        let screen = SampleTable(sections: [["A", "B", "C", "D"]])
        let harness = screen.show()
        harness.tap("D")
        let table = try #require(screen.tableView)
        let moving = try #require(table.cellForRow(at: rowPath(3)))
        var isFinished = false
        table.performBatchUpdates {
            screen.sections = [["D", "A", "New", "C"]]
            table.deleteRows(at: [rowPath(1)], with: .left)
            table.insertRows(at: [rowPath(2)], with: .fade)
            table.moveRow(at: rowPath(3), to: rowPath(0))
        } completion: {
            isFinished = $0
        }
        harness.wait(0.15)
        #expect((30...100).contains(try #require(moving.layer.presentation()).frame.minY) && !isFinished)
        harness.settle()
        #expect(isFinished && harness.rowLabels == ["D", "A", "New", "C"] && screen.cellsRequested == 5)
        #expect(table.indexPathForSelectedRow == rowPath(0) && table.indexPath(for: moving) == rowPath(0))
    }

    @Test func sectionsAreInsertedDeletedMovedAndReloaded() throws {
        let screen = SampleTable(.insetGrouped, sections: [["A"], ["B"], ["C"], ["D"]])
        let harness = screen.show()
        let table = try #require(screen.tableView)
        screen.sections = [["D"], ["New"], ["B1", "B2"], ["C"]]
        table.beginUpdates()
        table.deleteSections([0], with: .fade)
        table.insertSections([1], with: .fade)
        table.moveSection(3, toSection: 0)
        table.reloadSections([1], with: .fade)
        table.endUpdates()
        harness.settle()
        #expect(harness.rowLabels == ["D", "New", "B1", "B2", "C"])
        #expect(table.visibleCells.allSatisfy { $0.alpha == 1 })
    }

    @Test func anEmptyBatchPicksUpNewHeightsAndReconfiguringKeepsTheCell() {
        let screen = SampleTable(sections: [["A", "B"]])
        let harness = screen.show()
        screen.height = { $0 == "A" ? 90 : 44 }
        screen.tableView.performBatchUpdates(nil)
        screen.sections[0][1] = "Changed"
        screen.tableView.reconfigureRows(at: [rowPath(1)])
        harness.settle()
        #expect(harness.elements(.cell).map(\.frame.minY) == [59, 149])
        #expect(harness.rowLabels == ["A", "Changed"] && screen.cellsMade == 2)
    }

    @Test func rowsAddedAtBothEndsDuringAFlingLeaveItUndisturbed() {
        func restingRows(addingRows: Bool) -> [String] {
            let screen = SampleTable(sections: [SampleTable.rows(200)])
            screen.height = { CGFloat(44 + Int($0.utf8.last ?? 0) % 10 * 5) }
            let harness = screen.show()
            harness.drag(from: CGPoint(x: 200, y: 600), to: CGPoint(x: 200, y: 300), seconds: 0.1, settles: false)
            harness.wait(0.2)
            if addingRows {
                screen.sections[0] = SampleTable.rows(30, named: "Older") + screen.sections[0] + ["Newer"]
                screen.tableView.insertRows(at: (0..<30).map { rowPath($0) } + [rowPath(230)], with: .automatic)
            }
            harness.settle()
            return harness.elements(.cell).map { "\($0.label ?? "") at \(($0.frame.minY * 3).rounded())" }
        }
        #expect(restingRows(addingRows: true) == restingRows(addingRows: false))
    }

    @Test func anAppCanKeepRowsInPlaceAcrossAReload() throws {
        let screen = SampleTable(sections: [SampleTable.rows(100)])
        screen.height = { _ in 60 }
        let harness = screen.show()
        harness.scroll(to: "Row 30")
        let table = try #require(screen.tableView)
        let before = (frame: try harness.element("Row 30").frame, height: table.contentSize.height)
        screen.sections[0].insert(contentsOf: SampleTable.rows(25, named: "Older"), at: 0)
        table.reloadData()
        table.layoutIfNeeded()
        table.contentOffset.y += table.contentSize.height - before.height
        harness.settle()
        #expect(abs(try harness.element("Row 30").frame.minY - before.frame.minY) < 0.01)
    }

    @Test func shrinkingTheDataBringsTheRemainingRowsIntoView() {
        let screen = SampleTable(sections: [SampleTable.rows(100)])
        let harness = screen.show()
        harness.swipe(.up)
        screen.sections = [["Only"]]
        screen.tableView.reloadData()
        harness.settle()
        #expect(harness.rowLabels == ["Only"] && screen.tableView.contentOffset.y == -59)
    }

    @Test func pullingToRefreshLoadsNewRows() {
        let screen = SampleTable(sections: [["Old"]])
        screen.refreshControl = UIRefreshControl()
        let load = UIAction { _ in
            screen.sections = [["Fresh", "Old"]]
            screen.tableView.reloadData()
            screen.refreshControl?.endRefreshing()
        }
        screen.refreshControl?.addAction(load, for: .valueChanged)
        let harness = screen.show()
        harness.swipe(.down)
        #expect(harness.rowLabels == ["Fresh", "Old"] && screen.tableView.contentOffset.y == -59)
    }

    @Test func aDiffableSourceKeepsCellsByIdentity() throws {
        let screen = UITableViewController(style: .plain)
        var suffix = ""
        screen.tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row")
        let source = UITableViewDiffableDataSource<Int, String>(tableView: screen.tableView) { table, indexPath, item in
            let cell = table.dequeueReusableCell(withIdentifier: "row", for: indexPath)
            cell.textLabel?.text = item + suffix
            return cell
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        snapshot.appendSections([0, 1])
        snapshot.appendItems(["A", "B", "C"], toSection: 0)
        snapshot.appendItems(["D"])
        source.apply(snapshot)
        let harness = Harness { screen }
        harness.tap("A")
        suffix = "!"
        snapshot.moveItem("A", afterItem: "D")
        snapshot.deleteItems(["B"])
        snapshot.insertItems(["E"], beforeItem: "C")
        snapshot.reconfigureItems(["D"])
        snapshot.moveSection(1, beforeSection: 0)
        source.apply(snapshot)
        harness.settle()
        #expect(harness.rowLabels == ["D!", "A", "E!", "C"])
        #expect(source.itemIdentifier(for: try #require(screen.tableView.indexPathForSelectedRow)) == "A")
        #expect(source.snapshot().indexOfItem("C") == 3 && source.snapshot().reconfiguredItemIdentifiers.isEmpty)
    }
}
