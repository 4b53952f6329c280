import TestSupport
import Testing
import UIKit

@MainActor
struct SidebarCellTests {
    private final class Sidebar: UITableViewController {
        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

        override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
            let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
            var content = UIListContentConfiguration.sidebarCell()
            content.text = ["Canada", "France", "Mexico"][indexPath.row]
            if indexPath.row == 2 { content.textProperties.color = .red }
            cell.contentConfiguration = content
            cell.backgroundConfiguration = .listSidebarCell()
            return cell
        }
    }

    private let sidebar = Sidebar(style: .insetGrouped)

    private var textColors: [Int?] {
        sidebar.tableView.visibleCells.map { cell in
            (cell.contentConfiguration as? UIListContentConfiguration)?.textProperties.color.cgColor.rgba.pixel.rgbValue
        }
    }

    @Test func theSelectedRowIsTintedAndItsTextWhiteUnlessTheAppColouredIt() throws {
        let harness = Harness { sidebar }
        harness.tap("Canada")
        let row = try harness.element("Canada").frame
        let middle = CGPoint(x: 250, y: row.midY)
        #expect(row.height == 44 && harness.pixel(at: middle).rgbValue == 0x007AFF)
        #expect(harness.pixel(at: CGPoint(x: row.minX + 1, y: row.maxY - 1)).rgbValue == 0xF2F2F7)
        #expect(textColors == [0xFFFFFF, 0, 0xFF0000])
        harness.tap("Mexico")
        #expect(textColors == [0, 0, 0xFF0000])
        #expect(harness.ink(in: row).height < 14, "there is no separator")
        #expect(abs(harness.ink(in: row).minX - row.minX - 8.5) <= 1)
        #expect(harness.pixel(at: middle).rgbValue == 0xF2F2F7)
    }
}
