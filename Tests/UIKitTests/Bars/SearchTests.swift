import TestSupport
import Testing
import UIKit

/// A list of fruit that narrows to the text and the scope of a search.
final class FruitTable: UITableViewController, UISearchResultsUpdating, UISearchBarDelegate {
    static let all = ["Apple", "Apricot", "Banana", "Cherry"] + (1...30).map { "Melon \($0)" }

    var rows = FruitTable.all
    var events: [String] = []
    var suggestions: [String] = []

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell(style: .default, reuseIdentifier: nil)
        cell.textLabel?.text = rows[indexPath.row]
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        let detail = UIViewController()
        detail.title = "About \(rows[indexPath.row])"
        navigationController?.pushViewController(detail, animated: true)
    }

    func updateSearchResults(for searchController: UISearchController) {
        let text = searchController.searchBar.text ?? ""
        let longest = searchController.searchBar.selectedScopeButtonIndex == 1 ? 5 : .max
        rows = Self.all.filter { $0.hasPrefix(text) && $0.count <= longest }
        tableView.reloadData()
        if text.isEmpty {
            searchController.searchSuggestions = suggestions.map { UISearchSuggestionItem(localizedSuggestion: $0) }
        }
    }

    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) { events.append("text \(searchText)") }
    func searchBarSearchButtonClicked(_ searchBar: UISearchBar) { events.append("search") }
    func searchBarCancelButtonClicked(_ searchBar: UISearchBar) { events.append("cancel") }

    func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int) {
        events.append("scope \(selectedScope)")
    }
}

@MainActor struct SearchTests {
    let table = FruitTable(style: .plain)

    private func show(_ search: UISearchController, pinned: Bool = true) -> Harness {
        table.title = "Fruit"
        search.searchResultsUpdater = search.searchResultsController as? FruitTable ?? table
        search.searchBar.delegate = table
        table.navigationItem.searchController = search
        table.navigationItem.hidesSearchBarWhenScrolling = !pinned
        let navigation = UINavigationController(rootViewController: table)
        navigation.navigationBar.prefersLargeTitles = true
        return Harness { navigation }
    }

    private func fieldTop(in harness: Harness) -> CGFloat? {
        harness.elements(.searchField).first.map { ($0.frame.minY * 100).rounded() / 100 }
    }

    // MARK: Where it stands

    @Test func standsAloneWithItsPrompt() throws {
        let bar = UISearchBar(frame: CGRect(x: 0, y: 100, width: 393, height: 56))
        bar.placeholder = "Find"
        bar.delegate = table
        let harness = Harness(controls: bar)
        #expect(try harness.element("Find").frame == CGRect(x: 8, y: 110, width: 377, height: 36))
        bar.prompt = "Type a fruit"
        bar.sizeToFit()
        harness.tapKeys("Find", "A", "search")
        #expect(table.events == ["text A", "search"])
        #expect(try harness.element("Type a fruit").frame.maxY <= harness.element("Find").frame.minY)
    }

    @Test func standsInContentAndHidesTheNavigationBar() throws {
        let results = FruitTable(style: .plain)
        let search = UISearchController(searchResultsController: results)
        search.searchResultsUpdater = results
        table.title = "Fruit"
        table.tableView.tableHeaderView = search.searchBar
        let harness = Harness { UINavigationController(rootViewController: table) }
        #expect(fieldTop(in: harness) == 107.67)
        harness.tap("Search")
        harness.type("Ch")
        #expect(fieldTop(in: harness) == 69)
        #expect(harness.elements(.cell).map(\.label) == ["Cherry"])
        #expect(try harness.element("Cherry").frame.minY == 115)
        harness.tap("Cancel")
        #expect(fieldTop(in: harness) == 107.67 && harness.labels.contains("Fruit"))
    }

    @Test func servesAsTheTitle() throws {
        let bar = UISearchBar()
        bar.placeholder = "Find"
        table.navigationItem.titleView = bar
        let harness = Harness { UINavigationController(rootViewController: table) }
        harness.tapKeys("Find", "A")
        #expect(bar.text == "A" && fieldTop(in: harness) == 57.67)
        #expect(try harness.element("Find").frame.width == 361)
    }

    /// Measured on iOS 16.
    @Test func pinnedBarStaysAsTheTitleCollapses() throws {
        let harness = show(UISearchController())
        let frame = try harness.element("Search").frame
        #expect(fieldTop(in: harness) == 150.67 && frame.minX == 16 && frame.size == CGSize(width: 361, height: 36))
        harness.swipe(.up)
        #expect(fieldTop(in: harness) == 98.67)
    }

    @Test func collapsedBarComesWithADownwardSwipeAndLeavesBeforeTheTitle() throws {
        let harness = show(UISearchController(), pinned: false)
        #expect(fieldTop(in: harness) == nil)
        harness.swipe(.down)
        #expect(fieldTop(in: harness) == 150.67)
        #expect(try abs(harness.element("Apple").frame.minY - 201.67) < 0.1)
        harness.touchDown(at: CGPoint(x: 200, y: 500))
        harness.touchMove(to: CGPoint(x: 200, y: 450), seconds: 0.3)
        harness.wait(0.3)
        harness.touchUp()
        harness.settle()
        #expect(fieldTop(in: harness) == nil)
        #expect(try abs(harness.element("Apple").frame.minY - 149.67) < 0.1)
    }

    // MARK: Clearing and cancelling

    @Test func searchPinsTheFieldAndCancelEndsIt() throws {
        let search = UISearchController()
        let harness = show(search)
        #expect(!harness.labels.contains("Cancel"))
        harness.tap("Search")
        #expect(search.isActive && fieldTop(in: harness) == 61.33)
        #expect(Set(harness.labels).isDisjoint(with: ["Fruit", "Clear text"]))
        harness.type("B")
        #expect(harness.elements(.cell).map(\.label) == ["Banana"])
        harness.tap("Clear text")
        #expect(search.isActive && table.rows == FruitTable.all)
        harness.type("C")
        harness.tap("Cancel")
        #expect(table.events == ["text B", "text ", "text C", "cancel"])
        #expect(!search.isActive && search.searchBar.text == "" && table.rows == FruitTable.all)
        #expect(fieldTop(in: harness) == 150.67 && harness.keyboardFrame == nil && harness.labels.contains("Fruit"))
    }

    @Test func groupedRowsKeepTheirDistanceFromTheFieldAsItRises() throws {
        let grouped = FruitTable(style: .insetGrouped)
        grouped.navigationItem.searchController = UISearchController()
        grouped.navigationItem.hidesSearchBarWhenScrolling = false
        let navigation = UINavigationController(rootViewController: grouped)
        navigation.navigationBar.prefersLargeTitles = true
        let harness = Harness { navigation }
        func gap() throws -> CGFloat { try harness.element("Apple").frame.minY - navigation.navigationBar.frame.maxY }
        let resting = try gap()
        harness.tap("Search", settles: false)
        for _ in 0..<10 {
            harness.wait(0.05)
            #expect(try abs(gap() - resting) < 1)
        }
    }

    @Test func searchSurvivesRotationAndBeingRestartedAsItEnds() {
        let search = UISearchController(searchResultsController: FruitTable(style: .plain))
        let harness = show(search)
        harness.tap("Search")
        harness.tap("Cancel", settles: false)
        harness.wait(0.1)
        search.searchBar.becomeFirstResponder()
        harness.type("Ch")
        harness.rotate(.landscape)
        #expect(search.isActive && harness.elements(.cell).map(\.frame.width) == [852])
        harness.tap("Cancel")
        #expect(table.children.isEmpty && harness.labels.contains("Apple"))
    }

    @Test func escapeAndTheVeilEndTheSearch() {
        let search = UISearchController()
        search.obscuresBackgroundDuringPresentation = true
        let harness = show(search)
        harness.tap("Search")
        harness.key(.escape)
        #expect(!search.isActive)
        harness.tap("Search")
        harness.tap(at: CGPoint(x: 200, y: 300))
        #expect(!search.isActive && table.navigationController?.topViewController === table)
    }

    // MARK: Suggestions, results and scopes

    @Test func suggestionsGiveWayToResultsAndOneTapPicks() throws {
        let results = FruitTable(style: .plain)
        results.suggestions = ["Ap", "Mel"]
        let harness = show(UISearchController(searchResultsController: results))
        harness.tap("Search")
        #expect(harness.elements(.cell).map(\.label) == ["Ap", "Mel"])
        harness.tap("Ap")
        #expect(harness.elements(.cell).map(\.label) == ["Apple", "Apricot"])
        #expect(try abs(harness.element("Apple").frame.minY - 105.67) < 0.1)
        #expect(results.tableView.adjustedContentInset.bottom == 291)
        harness.tap("Apricot")
        #expect(harness.labels.contains("About Apricot") && harness.keyboardFrame == nil)
        harness.tap("Fruit")
        #expect(harness.elements(.cell).map(\.label) == ["Apple", "Apricot"] && fieldTop(in: harness) == 61.33)
    }

    @Test func scopeNarrowsTheSearch() {
        let search = UISearchController()
        search.searchBar.scopeButtonTitles = ["All", "Short"]
        let harness = show(search)
        #expect(!harness.labels.contains("Short"))
        harness.tap("Search")
        harness.type("A")
        harness.tap("Short")
        #expect(harness.elements(.cell).map(\.label) == ["Apple"])
        #expect(table.events == ["text A", "scope 1"])
    }
}
