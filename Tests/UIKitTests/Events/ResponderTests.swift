import TestSupport
import Testing
import UIKit

private final class Typewriter: UIView, UIKeyInput {
    var text = ""
    var hasText: Bool { !text.isEmpty }
    override var canBecomeFirstResponder: Bool { true }

    func insertText(_ text: String) { self.text += text }
    func deleteBackward() { text.removeLast() }
}

private final class SavingController: UIViewController {
    var saves = 0

    func save() { saves += 1 }
}

private final class WheelSpy: UIView, WheelReceiving {
    var accepts = true
    var total: CGFloat = 0

    func receiveWheel(delta: CGSize) -> Bool {
        if accepts { total += delta.height }
        return accepts
    }
}

@MainActor
struct ResponderTests {
    let harness = Harness { SavingController() }

    @Test func typingGoesToTheFirstResponderWhileItIsInAWindow() {
        let (first, second) = (Typewriter(), Typewriter())
        #expect(!first.becomeFirstResponder())
        harness.root.view.addSubview(first)
        harness.root.view.addSubview(second)
        first.becomeFirstResponder()
        harness.type("abc")
        harness.key(.backspace)
        second.becomeFirstResponder()
        harness.type("x")
        #expect([first.text, second.text] == ["ab", "x"])
        second.removeFromSuperview()
        #expect(!second.isFirstResponder)
        first.becomeFirstResponder()
        harness.root.view.endEditing(true)
        #expect(!first.isFirstResponder)
    }

    @Test func anActionWithNoTargetGoesUpTheChain() {
        let control = UIControl(frame: CGRect(x: 0, y: 200, width: 100, height: 100))
        control.addTarget(nil, action: Selector(_name: "save", _method: SavingController.save), for: .touchUpInside)
        harness.root.view.addSubview(control)
        harness.tap(at: CGPoint(x: 50, y: 250))
        #expect((harness.root as? SavingController)?.saves == 1)
    }

    @Test func theWheelGoesToTheInnermostViewThatUsesIt() {
        let (outer, inner) = (WheelSpy(frame: harness.window.bounds), WheelSpy(frame: harness.window.bounds))
        harness.root.view.addSubview(outer)
        outer.addSubview(inner)
        let wheel = Input.wheel(at: CGPoint(x: 100, y: 300), delta: CGSize(width: 0, height: 7))
        UIApplication.shared.deliver(wheel)
        #expect([inner.total, outer.total] == [7, 0])
        inner.accepts = false
        UIApplication.shared.deliver(wheel)
        #expect([inner.total, outer.total] == [7, 7])
    }
}
