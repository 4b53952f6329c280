import UIKit

extension LongRows {
    static let table: LongRows = LongRows(name: "a table") { rows in
        { UINavigationController(rootViewController: LongTable(rows: rows)) }
    }
}

/// Self-sizing rows of two heights, made from their numbers so that the app has no data to build.
private final class LongTable: UITableViewController {
    private var rows: Int = 0

    convenience init(rows: Int) {
        self.init(style: .insetGrouped)
        self.rows = rows
        title = "Rows"
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell =
            tableView.dequeueReusableCell(withIdentifier: "row")
            ?? UITableViewCell(style: .subtitle, reuseIdentifier: "row")
        // The texts repeat, so that both tables draw the same amount and fill the text caches alike.
        cell.textLabel?.text = "Row \(indexPath.row % LongRows.few)"
        cell.detailTextLabel?.text = indexPath.row.isMultiple(of: 3) ? "With a second line" : nil
        cell.accessoryType = .disclosureIndicator
        return cell
    }
}
