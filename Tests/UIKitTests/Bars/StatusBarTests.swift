import TestSupport
import Testing
import UIKit

@MainActor struct StatusBarTests {
    private final class LiveHost: RingoRuntime.Host {
        let isLive = true

        func run() -> Never { stop("A test's host does not run.") }
        func perform(_ effect: Effect) {}
    }

    let page = BarPage("Page", contentHeight: 3000)
    let battery = CGPoint(x: 345, y: 29)

    private func words(in harness: Harness) -> [String] {
        harness.elements(.statusBar).flatMap(\.flattened).compactMap(\.label)
    }

    @Test func isLaidOutForEachDevice() throws {
        let phone = Harness { BarPage(nil) }
        #expect(words(in: phone) == ["9:41"])
        phone.rotate(.landscape)
        #expect(phone.elements(.statusBar).isEmpty)

        let small = Harness(try .barDevice("iphone-se")) { BarPage(nil) }
        #expect(Set(words(in: small)) == ["9:41 AM", "Carrier"])
        #expect(try small.element("9:41 AM").frame.midX.isWithinPoint(of: 187.5))

        let pad = Harness(try .barDevice("ipad-11")) { BarPage(nil) }
        #expect(words(in: pad).count == 3 && words(in: pad).contains("100%"))
        #expect(try pad.element("9:41 AM").frame.minX.isWithinPoint(of: 16))
    }

    @Test func timeMovesOnlyInAWindow() {
        let harness = Harness { page }
        harness.wait(120)
        #expect(words(in: harness) == ["9:41"])
        System.host = LiveHost()
        defer { System.host = HeadlessHost() }
        harness.rotate(.landscape)
        harness.rotate(.portrait)
        let before = words(in: harness)
        harness.wait(61)
        #expect(words(in: harness) != before)
    }

    @Test func styleFollowsTheScreenOverAClearBackground() {
        let dark = BarPage("Dark")
        dark.statusBarStyle = .lightContent
        dark.view.backgroundColor = .blue
        let tabs = UITabBarController()
        tabs.viewControllers = [page, dark]
        let harness = Harness { tabs }
        #expect(harness.pixel(at: battery).red == 0)
        harness.tap("Dark")
        #expect(harness.pixel(at: battery).red == 255)
        #expect(harness.pixel(at: CGPoint(x: 110, y: 29)).red == 0)
    }

    @Test(arguments: [("iphone-se", 0), ("iphone-16", 59)] as [(String, CGFloat)])
    func hidesAndReturnsWithTheSafeArea(device: String, hiddenTop: CGFloat) throws {
        page.navigationItem.rightBarButtonItem = .button("Toggle") { [page] in
            page.hidesStatusBar.toggle()
            page.setNeedsStatusBarAppearanceUpdate()
        }
        let harness = Harness(try .barDevice(device)) { UINavigationController(stack: page) }
        let top = harness.root.view.safeAreaInsets.top
        harness.tap("Toggle")
        #expect(harness.elements(.statusBar).isEmpty)
        #expect(harness.root.view.safeAreaInsets.top == hiddenTop)
        harness.tap("Toggle")
        #expect(harness.elements(.statusBar).count == 1)
        #expect(harness.root.view.safeAreaInsets.top == top)
    }

    @Test func styleCanBeSetForTheWholeApp() {
        page.statusBarStyle = .darkContent
        page.view.backgroundColor = .blue
        page.navigationItem.rightBarButtonItem = .button("Light") {
            UIApplication.shared.statusBarStyle = .lightContent
        }
        let harness = Harness { UINavigationController(stack: page) }
        UIApplication.shared.statusBar.followsControllers = false
        #expect(harness.pixel(at: battery).red == 0)
        harness.tap("Light")
        #expect(harness.pixel(at: battery).red == 255)
    }

    @Test func hidingFades() {
        let harness = Harness { page }
        page.hidesStatusBar = true
        page.setNeedsStatusBarAppearanceUpdate()
        harness.wait(0.13)
        #expect((40...215).contains(harness.pixel(at: battery).red))
    }

    @Test func showsNetworkActivity() {
        page.navigationItem.rightBarButtonItem = .button("Load") {
            UIApplication.shared.isNetworkActivityIndicatorVisible.toggle()
        }
        let harness = Harness { UINavigationController(stack: page) }
        harness.tap("Load")
        #expect(harness.elements(.activityIndicator).count == 1)
        let before = harness.driver.screenshot().pngData()
        harness.wait(0.25)
        #expect(harness.driver.screenshot().pngData() != before)
        harness.tap("Load")
        #expect(harness.elements(.activityIndicator).isEmpty)
    }

    @Test func tapScrollsToTheTop() {
        let harness = Harness { UINavigationController(stack: page, largeTitles: true) }
        harness.swipe(.up)
        #expect(page.scrolled > 100)
        harness.tap(at: CGPoint(x: 70, y: 29))
        #expect(page.scrolled == 0)
        #expect(harness.navigationFacts?.isLargeTitle == true)
    }
}
