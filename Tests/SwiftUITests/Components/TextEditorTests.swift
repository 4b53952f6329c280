import SwiftUI
import TestSupport
import Testing

@MainActor
struct TextEditorTests {
    private struct Notes: View {
        @State private var text = ""
        @FocusState private var isFocused: Bool

        var body: some View {
            VStack {
                Button(isFocused ? "Finish" : "Write") { isFocused.toggle() }
                Button("Replace \(text.count)") { text = "new" }
                TextEditor(text: $text).focused($isFocused).keyboardType(.emailAddress).accessibilityLabel("Notes")
            }
        }
    }

    @Test func theBindingAndTheFocusWorkBothWays() throws {
        let harness = launch { Notes() }
        harness.tap("Notes")
        harness.type("ab")
        harness.key(.return)
        harness.tap("@")
        #expect(try harness.element("Notes").value == "ab\n@")
        harness.tap("Replace 4")
        #expect(try harness.element("Notes").value == "new")
        harness.tap("Finish")
        #expect(harness.elements(.keyboard).isEmpty)
        harness.tap("Write")
        let keyboard = try #require(harness.elements(.keyboard).first)
        #expect(try isNear(harness.frame("Notes").maxY, keyboard.frame.minY))
    }

    @Test func inAFormItGrowsWithItsText() throws {
        let harness = launch {
            WithState("One") { text in Form { TextEditor(text: text).accessibilityLabel("Notes") } }
        }
        let before = try harness.frame("Notes").height
        harness.tap("Notes")
        harness.type("\nTwo\nThree")
        #expect(try isNear(harness.frame("Notes").height - before, 44, within: 1))
        #expect(try harness.element("Notes").value == "One\nTwo\nThree")
    }

    @Test func itTakesItsFontFromTheEnvironmentAndCanBeDisabled() throws {
        func editor(_ size: TextSize) -> Harness {
            launch(Configuration(textSize: size)) {
                TextEditor(text: .constant("H")).font(.title).disabled(true).accessibilityLabel("Notes")
            }
        }
        let area = CGRect(x: 0, y: 62, width: 100, height: 100)
        #expect(isNear(editor(.l).ink(in: area).height, 28 * 0.71, within: 1))
        let harness = editor(.ax5)
        #expect(isNear(harness.ink(in: area).height, 58 * 0.71, within: 1.5))
        harness.tap(at: CGPoint(x: 100, y: 300))
        #expect(harness.elements(.keyboard).isEmpty)
    }
}
