import UIKit

/// Takes the keyboard, and prints its text after each change.
final class KeyLogView: UIView, UIKeyInput {
    private var text = "" {
        didSet { print("text is now '\(text)'") }
    }

    override var canBecomeFirstResponder: Bool { true }

    var hasText: Bool { !text.isEmpty }

    func insertText(_ text: String) {
        self.text += text
    }

    func deleteBackward() {
        text = String(text.dropLast())
    }
}
