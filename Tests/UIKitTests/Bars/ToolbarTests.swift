import TestSupport
import Testing
import UIKit

@MainActor struct ToolbarTests {
    let page = BarPage("Page", contentHeight: 3000)
    let stack: UINavigationController

    init() {
        stack = UINavigationController(stack: page)
        stack.isToolbarHidden = false
    }

    @Test func spacesPlaceTheItems() throws {
        var shared = false
        let share = UIBarButtonItem(systemItem: .action, primaryAction: UIAction { _ in shared = true })
        page.toolbarItems = [.button("One"), .fixedSpace(30), .button("Two"), .flexibleSpace(), share]
        let harness = Harness { stack }
        #expect(harness.elements(.toolbar).map(\.frame) == [CGRect(x: 0, y: 769, width: 393, height: 49)])
        #expect(page.view.safeAreaInsets.bottom == 83)
        #expect(try (harness.element("Two").frame.minX - harness.element("One").frame.maxX).isWithinPoint(of: 30))
        #expect(try harness.element("Share").frame.maxX > 380)
        harness.tap("Share")
        #expect(shared)
    }

    @Test func isTranslucentUntilTheContentEndsAndTakesATint() {
        let harness = Harness { stack }
        let corner = CGPoint(x: 20, y: 845)
        #expect(abs(Int(harness.pixel(at: corner).red) - 0xCD) < 8)
        stack.toolbar.barTintColor = .blue
        harness.settle()
        #expect(harness.pixel(at: corner).red < 60)
        for _ in 0..<4 {
            harness.swipe(.up)
        }
        #expect(harness.pixel(at: corner).red == 255)
    }

    @Test func itemsFollowTheTopScreen() {
        let next = BarPage("Other")
        next.toolbarItems = [.button("Later")]
        page.toolbarItems = [.button("Go") { [page] in page.show(next, sender: nil) }]
        let harness = Harness { stack }
        harness.tap("Go")
        #expect(harness.labels.contains("Later") && !harness.labels.contains("Go"))
    }

    @Test func hidesAsContentScrollsAndReturnsOnATapAtTheBottom() {
        stack.hidesBarsOnSwipe = true
        let harness = Harness { stack }
        harness.swipe(.up)
        #expect(harness.elements(.toolbar).isEmpty)
        #expect(page.view.safeAreaInsets.bottom == 34)
        harness.tap(at: CGPoint(x: 200, y: 810))
        #expect(harness.elements(.toolbar).count == 1)
    }
}
