import RingoWebChannel
import UIKit

/// Stands where a page's focused field is, as the first responder, and passes it what is typed.
@MainActor final class PageFieldView: UIView, UIKeyInput, KeyReceiving {
    private static let keyboardTypes: [String: UIKeyboardType] = [
        "email": .emailAddress, "url": .URL, "tel": .phonePad, "numeric": .numberPad, "decimal": .decimalPad,
        "number": .numbersAndPunctuation, "search": .webSearch,
    ]

    private let page: RemotePage
    private var field: PageLayout.Field?
    /// Set from when the app ends the editing until the page has heard of it.
    private var isLeaving: Bool = false

    init(page: RemotePage) {
        self.page = page
        super.init(frame: .zero)
        isUserInteractionEnabled = false
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    var hasText: Bool { field?.hasText ?? false }
    var keyboardType: UIKeyboardType { Self.keyboardTypes[field?.kind ?? ""] ?? .default }
    var isSecureTextEntry: Bool { field?.kind == "password" }
    /// The keyboard cannot see the page's text, to tell where a sentence begins.
    var autocapitalizationType: UITextAutocapitalizationType { .none }
    override var canBecomeFirstResponder: Bool { field != nil }

    func follow(_ newField: PageLayout.Field?, mayBeginEditing: Bool) {
        let isAnother = newField?.kind != field?.kind || newField?.frame.origin != field?.frame.origin
        field = newField
        guard let field else {
            resignFirstResponder()
            return
        }
        frame = field.frame
        if isFirstResponder {
            if isAnother { reloadInputViews() }
        } else if mayBeginEditing, !isLeaving {
            becomeFirstResponder()
        }
    }

    @discardableResult
    override func resignFirstResponder() -> Bool {
        isLeaving = isFirstResponder && field != nil
        if isLeaving { page.send(.endEditing) }
        return super.resignFirstResponder()
    }

    func insertText(_ text: String) {
        page.send(.text(text))
    }

    func deleteBackward() {
        page.send(.key(.backspace))
    }

    func receiveKey(_ key: Key) -> Bool {
        guard key != .escape else { return resignFirstResponder() }
        page.send(.key(key))
        return true
    }
}
