import TestSupport
import Testing
import UIKit

@MainActor struct NavigationBarHidingTests {
    let page = BarPage("Page", contentHeight: 3000)
    let middle = CGPoint(x: 200, y: 250)
    let stack: UINavigationController

    init() {
        stack = UINavigationController(stack: page)
    }

    @Test func hidesOnRequestWithTheSafeAreaFollowing() {
        page.navigationItem.rightBarButtonItem = .button("Hide") { [stack] in
            stack.setNavigationBarHidden(true, animated: true)
        }
        let harness = Harness { stack }
        harness.tap("Hide", settles: false)
        harness.wait(0.1)
        #expect(page.view.safeAreaInsets.top > 60 && page.view.safeAreaInsets.top < 96)
        harness.settle()
        #expect(page.view.safeAreaInsets.top == 59)
        #expect(harness.elements(.navigationBar).isEmpty)
    }

    @Test func tapHidesAndShows() {
        stack.hidesBarsOnTap = true
        let harness = Harness { stack }
        harness.tap(at: middle)
        #expect(harness.elements(.navigationBar).isEmpty)
        harness.tap(at: middle)
        #expect(harness.elements(.navigationBar).count == 1)
    }

    @Test func swipeHidesAndADownwardSwipeShows() {
        stack.hidesBarsOnSwipe = true
        let harness = Harness { stack }
        harness.swipe(.up)
        #expect(harness.elements(.navigationBar).isEmpty)
        #expect(page.scrolled > 100)
        harness.swipe(.down)
        #expect(harness.elements(.navigationBar).count == 1)
    }

    @Test func keyboardHidesAndATapShows() {
        stack.hidesBarsWhenKeyboardAppears = true
        let harness = Harness { stack }
        NotificationCenter.default.post(name: UIResponder.keyboardWillShowNotification, object: nil)
        harness.settle()
        #expect(harness.elements(.navigationBar).isEmpty)
        harness.tap(at: middle)
        #expect(harness.elements(.navigationBar).count == 1)
    }

    @Test func compactHeightHidesUntilATapOrARotation() {
        stack.hidesBarsWhenVerticallyCompact = true
        let harness = Harness { stack }
        harness.rotate(.landscape)
        #expect(stack.isNavigationBarHidden)
        harness.rotate(.portrait)
        #expect(!stack.isNavigationBarHidden)
        harness.rotate(.landscape)
        harness.tap(at: middle)
        #expect(!stack.isNavigationBarHidden)
    }

    @Test func nothingHidesUnlessAsked() {
        let harness = Harness { stack }
        harness.tap(at: middle)
        harness.swipe(.up)
        harness.rotate(.landscape)
        #expect(!stack.isNavigationBarHidden)
    }
}
