import QuartzCore

/// Lists the tabs that did not fit in the bar.
final class MoreListController: UITableViewController {
    var onChoice: (UIViewController) -> Void = { _ in }
    var onReturn: () -> Void = {}
    var rows: [(tab: UIViewController, item: UITabBarItem)] = [] {
        didSet {
            if isViewLoaded {
                tableView.reloadData()
            }
        }
    }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        onReturn()
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        rows.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let item = rows[indexPath.row].item
        let cell = UITableViewCell(style: .value1, reuseIdentifier: nil)
        cell.textLabel?.text = item.title
        cell.detailTextLabel?.text = item.badgeValue
        cell.imageView?.image =
            item.image?.renderingMode == .alwaysOriginal ? item.image : item.image?.withRenderingMode(.alwaysTemplate)
        cell.accessoryType = .disclosureIndicator
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        tableView.deselectRow(at: indexPath, animated: true)
        onChoice(rows[indexPath.row].tab)
    }
}
