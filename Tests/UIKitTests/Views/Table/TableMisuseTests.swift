import TestSupport
import Testing
import UIKit

/// Each mistake stops the app with a message that names its cause and its numbers.
struct TableMisuseTests {
    @MainActor private static func misuse(_ body: @MainActor (UITableView) -> Void) {
        let screen = SampleTable(sections: [["A", "B", "C"]])
        screen.tableView.reloadData()
        withExtendedLifetime(screen) { body(screen.tableView) }
    }

    private func message(of result: ExitTest.Result?) -> String {
        String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    }

    @Test func countsThatDoNotAddUp() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await TableMisuseTests.misuse { $0.deleteRows(at: [rowPath(0)], with: .fade) }
        }
        #expect(
            message(of: result).contains(
                "rows in section 0 is 3 after the update, but should be 2: 3 before it, 0 inserted or moved in, 1 deleted"
            ))
    }

    @Test func deletingARowThatIsNotThere() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await TableMisuseTests.misuse { $0.deleteRows(at: [rowPath(7)], with: .fade) }
        }
        #expect(
            message(of: result).contains(
                "cannot delete, because row 7 is out of range: the number of rows in section 0 is 3"))
    }

    @Test func scrollingToASectionThatIsNotThere() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await TableMisuseTests.misuse { $0.scrollToRow(at: rowPath(0, 2), at: .top, animated: false) }
        }
        #expect(
            message(of: result).contains(
                "cannot scroll, because section 2 is out of range: the number of sections is 1"))
    }

    @Test func anUnregisteredCell() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await TableMisuseTests.misuse {
                $0.register(UITableViewCell.self, forCellReuseIdentifier: "Cell")
                _ = $0.dequeueReusableCell(withIdentifier: "cell", for: rowPath(1))
            }
        }
        #expect(message(of: result).contains(#"identifier "cell" (row 1 of section 0)"#))
        #expect(message(of: result).contains(#"Registered: "Cell""#))
    }

    @Test func aDuplicateIdentifier() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
            snapshot.appendSections([0])
            snapshot.appendItems(["Twin", "Twin"])
        }
        #expect(message(of: result).contains("must be unique, but Twin was given twice"))
    }
}
