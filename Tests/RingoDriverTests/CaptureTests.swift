import RingoDriver
import TestSupport
import Testing
import UIKit

@MainActor struct CaptureTests {
    @Test func framesAreOnTheScreenAndPlainViewsLeaveNoTrace() {
        let container = UIView(frame: CGRect(x: 10, y: 20, width: 350, height: 400))
        container.addSubview(Probe(.button, "Add"))
        let harness = Harness(showing: container)
        #expect(
            Screen(root: harness.content[0], configuration: .init()).treeJSON == """
                {"role":"button","label":"Add","id":null,"value":null,"placeholder":null,"traits":[],\
                "frame":[10,120,300,44],"children":[]}
                """)
    }

    @Test func whatCannotBeSeenIsLeftOut() {
        let hidden = Probe(.text, "Hidden")
        hidden.isHidden = true
        let clear = Probe(.text, "Clear")
        clear.alpha = 0
        let clipping = Probe(.group, holding: [Probe(.text, "Partly", y: 40), Probe(.text, "Clipped", y: 44)])
        clipping.clipsToBounds = true
        let cover = UIView(frame: CGRect(x: 0, y: 290, width: 320, height: 60))
        cover.backgroundColor = .red
        let harness = Harness(
            showing: hidden, clear, clipping, Probe(.text, "Beyond", y: 900), Probe(.text, "Covered", y: 300), cover)
        #expect(harness.contentLabels == ["Partly"])
    }

    @Test func aModalViewBlocksWhatIsBehindIt() {
        let alert = Probe(.alert, "Alert", y: 400, holding: [Probe(.button, "OK", y: 0)])
        alert.isModal = true
        let harness = Harness(showing: Probe(.button, "Behind"), alert, Probe(.text, "Toast", y: 700))
        #expect(harness.contentLabels == ["Alert", "OK", "Toast"])
    }

    @Test func aCellSpeaksForItsTextAndKeepsItsControls() {
        let parts = [Probe(.text, "Wi-Fi", y: 0), Probe(.text, "Home", y: 20), Probe(.button, "Info", y: 60)]
        let cell = Probe(.cell, height: 110, holding: parts)
        let harness = Harness(showing: cell)
        #expect(harness.contentLabels == ["Wi-Fi, Home", "Info"])
        #expect(harness.failure(of: .expect("Home")) == nil)
        harness.tap("Wi-Fi")
        #expect(cell.taps == 1)
    }

    @Test func theAppsAccessibilityPropertiesWin() throws {
        let view = Probe(.text, "Shown")
        view.accessibilityLabel = "Spoken"
        view.accessibilityIdentifier = "id"
        view.accessibilityValue = "3"
        view.accessibilityTraits = [.button, .selected]
        let decoration = Probe(.text, "Decoration", y: 200)
        decoration.isAccessibilityElement = false
        let harness = Harness(showing: view, decoration)
        let element = try harness.element("id")
        #expect(harness.contentLabels == ["Spoken"])
        #expect(element.role == .button && element.value == "3" && element.traits == [.selected])
    }

    @Test func textInANavigationControllerIsNotAControl() throws {
        let harness = Harness {
            let page = UIViewController()
            page.view.addSubview(Probe(.text, "Text", y: 300))
            return UINavigationController(rootViewController: page)
        }
        #expect(try harness.element("Text").tapPoint == nil)
    }

    @Test func onlyWhatAnswersATapHasATapPoint() {
        let tappable = UIView(frame: CGRect(x: 0, y: 300, width: 300, height: 44))
        tappable.addSubview(Probe(.text, "Link", y: 0))
        tappable.addGestureRecognizer(UITapGestureRecognizer())
        let harness = Harness(showing: Probe(.button, "Button"), Probe(.text, "Text", y: 200), tappable)
        #expect(harness.content.map(\.tapPoint) == [CGPoint(x: 150, y: 122), nil, CGPoint(x: 150, y: 322)])
    }
}
