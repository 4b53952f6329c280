import RingoDriver
import TestSupport
import Testing
import UIKit

@MainActor struct StepTests {
    final class Field: UIView, UIKeyInput {
        var text = ""
        var hasText: Bool { !text.isEmpty }
        override var canBecomeFirstResponder: Bool { true }

        func insertText(_ text: String) { self.text += text }
        func deleteBackward() { text.removeLast() }
    }

    @Test func eachGestureIsRecognizedAsItself() {
        var seen: [String] = []
        let pad = UIView(frame: CGRect(x: 0, y: 200, width: 393, height: 400))
        pad.accessibilityIdentifier = "pad"
        let double = UITapGestureRecognizer(handler: { _ in seen.append("double") })
        double.numberOfTapsRequired = 2
        let single = UITapGestureRecognizer(handler: { _ in seen.append("tap") })
        single.require(toFail: double)
        let press = UILongPressGestureRecognizer(handler: { if $0.state == .began { seen.append("press") } })
        let swipe = UISwipeGestureRecognizer(handler: { _ in seen.append("swipe") })
        swipe.direction = .left
        [double, single, press, swipe].forEach(pad.addGestureRecognizer)

        let harness = Harness(showing: pad)
        harness.tap("pad")
        harness.tap("pad")
        harness.doubleTap("pad")
        harness.press("pad")
        harness.swipe(.right, "pad")
        harness.swipe(.left, "pad")
        #expect(seen == ["tap", "tap", "double", "press", "swipe"])
    }

    @Test(arguments: [0.5, 3.0]) func aPinchReachesItsScale(scale: CGFloat) {
        var reached: CGFloat = 1
        let harness = Harness { UIViewController() }
        harness.root.view.isMultipleTouchEnabled = true
        harness.root.view.addGestureRecognizer(
            UIPinchGestureRecognizer(handler: { reached = ($0 as? UIPinchGestureRecognizer)?.scale ?? 0 }))
        harness.pinch(scale)
        #expect(abs(reached / scale - 1) < 0.15)
    }

    @Test func typingGoesToTheFirstResponder() {
        let field = Field()
        let harness = Harness(showing: field)
        field.becomeFirstResponder()
        harness.type("Hi 👋🏽!")
        harness.key(.backspace)
        #expect(field.text == "Hi 👋🏽")
    }

    @Test func scrollToSearchesBothWays() {
        let rows = (0..<100).map { Probe(.button, "Row \($0)", y: CGFloat($0) * 44) }
        let list = UIScrollView(frame: CGRect(x: 0, y: 0, width: 393, height: 852))
        list.contentSize = CGSize(width: 393, height: 4400)
        rows.forEach(list.addSubview)
        let harness = Harness(showing: list)
        for row in [80, 3, 99] {
            harness.scroll(to: "Row \(row)")
            harness.tap("Row \(row)")
        }
        #expect(rows.indices.filter { rows[$0].taps > 0 } == [3, 80, 99])
        #expect(harness.failure(of: .scrollTo(.named("Row 100")))?.hasPrefix("scrolling did not bring") == true)
    }

    @Test func aStepWaitsForItsAnimationButNotForTimers() {
        let button = Probe(.button, "Go")
        var events: [String] = []
        let action = UIAction { _ in
            UIView.animate(withDuration: 1, animations: { button.alpha = 0.5 }) { _ in events.append("animated") }
            Task {
                try await Task.sleep(for: .seconds(5))
                events.append("slept")
            }
        }
        button.addAction(action, for: .touchUpInside)
        let harness = Harness(showing: button)
        harness.tap("Go")
        #expect(events == ["animated"])
        harness.perform(.wait(5))
        #expect(events == ["animated", "slept"])
    }

    @Test func nothingIsOnScreenBetweenHomeAndResume() {
        let harness = Harness(showing: Probe(.button, "Go"))
        harness.perform(.home)
        #expect(harness.contentLabels.isEmpty)
        #expect(harness.failure(of: .tap(.named("Go"))) == "the app is in the background; `resume` brings it back")
        harness.perform(.resume)
        #expect(harness.contentLabels == ["Go"])
    }

    @Test func rotationResizesTheScreenshot() {
        let harness = Harness { UIViewController() }
        harness.rotate(.landscape)
        let image = harness.driver.screenshot()
        #expect(image.width == 2556)
        #expect(image.height == 1179)
    }
}
