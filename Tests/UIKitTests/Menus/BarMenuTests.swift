import TestSupport
import Testing
import UIKit

@MainActor
struct BarMenuTests {
    func stack(_ titles: [String]) -> (Harness, UINavigationController) {
        let navigation = UINavigationController()
        navigation.viewControllers = titles.map { title in
            let page = UIViewController()
            page.title = title
            return page
        }
        return (Harness { navigation }, navigation)
    }

    @Test func anItemWithAnActionKeepsItsMenuForALongPress() {
        let (harness, navigation) = stack(["Home"])
        var senders: [String: UIBarButtonItem] = [:]
        let note: UIActionHandler = { senders[$0.title] = $0.sender as? UIBarButtonItem }
        let menu = UIMenu(children: [UIAction(title: "New Folder", handler: note)])
        let item = UIBarButtonItem(primaryAction: UIAction(title: "New", handler: note), menu: menu)
        navigation.topViewController?.navigationItem.rightBarButtonItem = item
        harness.tap("New")
        #expect(harness.elements(.menu).isEmpty)
        harness.press("New")
        harness.tap("New Folder")
        #expect(senders == ["New": item, "New Folder": item])
    }

    @Test func aMoreButtonInAToolbarOpensItsMenuUpward() {
        let (harness, navigation) = stack(["Home"])
        let menu = UIMenu(children: ["First", "Second"].map { UIAction(title: $0) { _ in } })
        let more = UIBarButtonItem(image: UIImage(systemName: "ellipsis.circle"), menu: menu)
        navigation.topViewController?.toolbarItems = [more]
        navigation.isToolbarHidden = false
        harness.tap("More")
        #expect(harness.elements(.button).map(\.label) == ["Second", "First"])
        harness.key(.escape)
        more.preferredMenuElementOrder = .fixed
        harness.tap("More")
        #expect(harness.elements(.button).map(\.label) == ["First", "Second"])
    }

    @Test func aLongPressOnTheBackButtonListsTheEarlierScreens() {
        let (harness, navigation) = stack(["Settings", "General", "About", "Name"])
        harness.press("About")
        #expect(harness.elements(.button).map(\.label) == ["About", "General", "Settings"])
        #expect(navigation.viewControllers.count == 4)
        harness.tap("General")
        #expect(navigation.viewControllers.map(\.title) == ["Settings", "General"])
    }
}
