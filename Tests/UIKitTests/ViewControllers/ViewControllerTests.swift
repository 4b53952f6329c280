import TestSupport
import Testing
import UIKit

@MainActor
struct ViewControllerTests {
    let journal = RecordingController.Journal()

    func controller(_ name: String) -> RecordingController { RecordingController(name, journal) }

    func embed(_ child: UIViewController, in parent: UIViewController) {
        parent.addChild(child)
        parent.view.addSubview(child.view)
        child.didMove(toParent: parent)
    }

    @Test func theFirstAppearanceMakesItsCallbacksInOrder() {
        _ = Harness {
            let root = controller("root")
            root.recordsLayout = true
            #expect(!root.isViewLoaded)
            return root
        }
        #expect(
            journal.take() == [
                "load", "root willAppear", "isAppearing 59", "willLayout", "didLayout", "root didAppear",
            ])
    }

    @Test func childrenAppearAndDisappearWithTheirParent() {
        let harness = Harness {
            let parent = controller("parent")
            embed(controller("child"), in: parent)
            return parent
        }
        #expect(journal.take() == ["parent willAppear", "child willAppear", "parent didAppear", "child didAppear"])
        harness.window.rootViewController = UIViewController()
        harness.settle()
        let log = journal.take()
        #expect(log.prefix(2) == ["parent willDisappear", "child willDisappear"])
        #expect(log.suffix(from: 2).sorted() == ["child didDisappear", "parent didDisappear"])
    }

    @Test func aChildAddedLaterAppearsWithItsView() {
        let harness = Harness { UIViewController() }
        let child = controller("child")
        embed(child, in: harness.root)
        harness.settle()
        #expect(child.parent === harness.root && child.view.next === child && child.next === harness.root.view)
        child.willMove(toParent: nil)
        #expect(child.isMovingFromParent)
        child.view.removeFromSuperview()
        child.removeFromParent()
        #expect(journal.take() == ["child willAppear", "child didAppear", "child willDisappear", "child didDisappear"])
        #expect(harness.root.children.isEmpty)
    }

    @Test func anAbandonedTransitionTurnsRound() {
        let harness = Harness { controller("root") }
        _ = journal.take()
        harness.root.beginAppearanceTransition(false, animated: true)
        harness.root.beginAppearanceTransition(true, animated: true)
        harness.root.endAppearanceTransition()
        #expect(journal.take() == ["root willDisappear", "root willAppear", "root didAppear"])
    }

    @Test func oneChildReplacesAnother() {
        let harness = Harness { UIViewController() }
        let (first, second) = (controller("first"), controller("second"))
        embed(first, in: harness.root)
        harness.settle()
        _ = journal.take()
        harness.root.addChild(second)
        harness.root.transition(
            from: first, to: second, duration: 0.3, options: .transitionCrossDissolve, animations: nil)
        harness.settle()
        #expect(
            journal.take() == ["first willDisappear", "second willAppear", "first didDisappear", "second didAppear"])
        #expect(harness.root.view.subviews == [second.view])
    }

    @Test func aParentCanOverrideAChildsTraits() {
        let harness = Harness { UIViewController() }
        let child = controller("child")
        embed(child, in: harness.root)
        harness.root.setOverrideTraitCollection(UITraitCollection(horizontalSizeClass: .regular), forChild: child)
        #expect(child.view.subviews.first?.traitCollection.horizontalSizeClass == .regular)
        #expect(harness.root.traitCollection.horizontalSizeClass == .compact)
    }

    @Test func rotationIsAnnouncedBeforeItHappens() {
        let harness = Harness { controller("root") }
        embed(controller("child"), in: harness.root)
        harness.settle()
        _ = journal.take()
        harness.rotate(.landscape)
        #expect(journal.take() == ["root 393 to 852", "child 393 to 852", "root now 852", "child now 852"])
        #expect(harness.root.traitCollection.verticalSizeClass == .compact)
    }

    @Test(arguments: [("iphone-se", 0), ("iphone-16", 59)])
    func hidingTheStatusBarFreesItsRoomOnlyWithoutACutout(name: String, top: Int) throws {
        let root = controller("root")
        let harness = Harness(Configuration(device: try #require(Device.named(name)))) { root }
        root.hidesStatusBar = true
        root.setNeedsStatusBarAppearanceUpdate()
        harness.settle()
        #expect(root.view.safeAreaInsets.top == CGFloat(top))
    }

    @Test func aRegistrationHearsOnlyOfItsOwnTraits() {
        let harness = Harness { UIViewController() }
        var previousStyles: [UIUserInterfaceStyle] = []
        let registration = harness.root.registerForTraitChanges([UITraitUserInterfaceStyle.self]) {
            (_: UIViewController, previous) in
            previousStyles.append(previous.userInterfaceStyle)
        }
        harness.rotate(.landscape)
        harness.window.traitOverrides.userInterfaceStyle = .dark
        harness.root.unregisterForTraitChanges(registration)
        harness.root.traitOverrides.userInterfaceStyle = .light
        #expect(previousStyles == [.light])
        #expect(harness.root.view.traitCollection.userInterfaceStyle == .light)
    }
}
