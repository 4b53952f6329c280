import TestSupport
import Testing

@testable import UIKit

private final class FieldRecorder: UITextFieldDelegate {
    var events: [String] = []
    var allowsEnding = true

    func textFieldDidBeginEditing(_ textField: UITextField) { events.append("begin") }
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool { allowsEnding }
    func textFieldDidEndEditing(_ textField: UITextField) { events.append("end") }

    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    {
        events.append("\(range.location)+\(range.length) \(string)")
        return string != "x"
    }

    func textFieldShouldReturn(_ textField: UITextField) -> Bool {
        textField.resignFirstResponder()
    }
}

@MainActor struct TextFieldTests {
    let field = UITextField("Name")

    @Test func typingGoesThroughTheDelegateAndTheTargets() throws {
        let recorder = FieldRecorder()
        field.delegate = recorder
        field.addAction(UIAction { _ in recorder.events.append("changed") }, for: .editingChanged)
        let harness = Harness(controls: field)
        harness.tap("Name")
        harness.type("👍🏽x")
        #expect(try harness.element("Name").role == .textField)
        #expect(try harness.element("Name").value == "👍🏽")
        harness.key(.backspace)
        harness.key(.return)
        #expect(recorder.events == ["begin", "0+0 👍🏽", "changed", "4+0 x", "0+4 ", "changed", "end"])
        #expect(harness.keyboardFrame == nil)
    }

    @Test func tapPlacesTheCaretAndKeysMoveIt() {
        field.text = "one 👨‍👩‍👧 two"
        let harness = Harness(controls: field)
        harness.tap(at: field.screenPoint(atOffset: 4))
        #expect(field.selectedOffsets == 4..<4)
        harness.key(.right)
        #expect(field.selectedOffsets == 12..<12)
        harness.key(.left)
        harness.key(.delete)
        harness.key(.home)
        harness.type(">")
        #expect(field.text == ">one  two")
    }

    @Test func caretShowsAndFollowsTrailingSpaces() {
        let harness = Harness(controls: field)
        harness.tap("Name")
        harness.type("a  ")
        #expect(field.screenPoint(atOffset: 3).x > field.screenPoint(atOffset: 1).x + 6)
        for _ in 0..<3 {
            #expect(harness.pixel(at: field.screenPoint(atOffset: 3)).rgbValue == 0x007AFF)
            harness.wait(0.4)
        }
    }

    @Test func caretBlinksForAWatcher() {
        let harness = Harness(controls: field)
        field.parts.line.caret.blinks = true
        field.becomeFirstResponder()
        harness.wait(0.75)
        #expect(harness.pixel(at: field.screenPoint(atOffset: 0)).rgbValue != 0x007AFF)
        harness.wait(0.5)
        #expect(harness.pixel(at: field.screenPoint(atOffset: 0)).rgbValue == 0x007AFF)
    }

    @Test func doubleTapSelectsAWordWhichTypingReplaces() {
        field.text = "alpha beta"
        let harness = Harness(controls: field)
        harness.doubleTap(at: field.screenPoint(atOffset: 8))
        #expect(field.selectedOffsets == 6..<10)
        let aboveLetters = CGPoint(x: field.screenPoint(atOffset: 8).x, y: 107)
        #expect(harness.pixel(at: aboveLetters).rgbValue == 0xCCE4FF)
        field.copy(nil)
        harness.type("z")
        field.paste(nil)
        #expect(field.text == "alpha zbeta")
    }

    @Test func longTextScrollsToKeepTheCaretInView() {
        let harness = Harness(controls: field)
        harness.tap("Name")
        harness.type(String(repeating: "wide ", count: 10))
        #expect(abs(field.screenPoint(atOffset: 50).x - 212) <= 1)
        #expect(field.screenPoint(atOffset: 0).x < 0)
        harness.key(.home)
        #expect(field.screenPoint(atOffset: 0).x == 28)
    }

    @Test func secureTextIsNeitherShownNorCopied() throws {
        field.isSecureTextEntry = true
        let harness = Harness(controls: field)
        harness.tap("Name")
        harness.type("p👍🏽w")
        field.selectAll(nil)
        field.copy(nil)
        #expect(try harness.element("Name").value == "•••")
        #expect(field.text == "p👍🏽w" && harness.effects.isEmpty)
    }

    @Test func clearButtonComesWithText() {
        field.clearButtonMode = .whileEditing
        let harness = Harness(controls: field)
        harness.tap("Name")
        #expect(!harness.labels.contains("Clear text"))
        harness.type("a")
        harness.tap("Clear text")
        #expect(field.text == "" && field.isEditing && !harness.labels.contains("Clear text"))
    }

    @Test func tabVisitsEnabledFieldsInReadingOrder() {
        let (last, disabled) = (UITextField("Last", y: 200), UITextField("Off", y: 150))
        disabled.isEnabled = false
        let harness = Harness(controls: last, field, disabled)
        harness.tap("Name")
        harness.key(.tab)
        #expect(last.isEditing && !field.isEditing)
        harness.key(.tab)
        #expect(field.isEditing)
    }

    @Test func delegateCanHoldTheFocusUntilTheFieldLeaves() {
        let recorder = FieldRecorder()
        recorder.allowsEnding = false
        field.delegate = recorder
        let harness = Harness(controls: field, UITextField("Other", y: 200))
        harness.tapKeys("Name", "Other")
        #expect(field.isEditing)
        field.removeFromSuperview()
        harness.settle()
        #expect(!field.isEditing && harness.keyboardFrame == nil)
    }

    @Test func returnAcceptsACompositionFirst() {
        field.addAction(UIAction { _ in }, for: .editingDidEndOnExit)
        let harness = Harness(controls: field)
        harness.tap("Name")
        field.setMarkedText("にほ", selectedRange: NSRange(location: 2, length: 0))
        harness.key(.return)
        #expect(field.text == "にほ" && field.markedTextRange == nil && field.isEditing)
        harness.key(.return)
        #expect(!field.isEditing)
    }

    @Test func sideViewsAndAlignmentPlaceTheText() {
        field.leftView = UIView(frame: CGRect(x: 0, y: 0, width: 30, height: 20))
        field.leftViewMode = .always
        let harness = Harness(controls: field)
        harness.tap("Name")
        #expect(field.screenPoint(atOffset: 0).x == 58)
        field.textAlignment = .right
        #expect(field.screenPoint(atOffset: 0).x == 212)
        #expect(field.intrinsicContentSize.height == 34)
    }
}
