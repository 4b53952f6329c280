import QuartzCore

/// Which keys a keyboard shows, and what pressing one does to them and to the responder that takes the text.
@MainActor struct KeyboardState {
    enum Shift {
        case off, once, locked
    }

    private(set) weak var input: (any UIKeyInput)?
    private var type: UIKeyboardType = .default
    private var plane: KeyboardLayout.Plane = .letters
    private var shift: Shift = .off
    private let isTablet: Bool = System.configuration.device.idiom == .pad

    init(input: (any UIKeyInput)?) {
        self.input = input
        type = input?.keyboardType ?? .default
        plane = KeyboardLayout.firstPlane(for: type, isTablet: isTablet)
        followText()
    }

    var layout: KeyboardLayout { KeyboardLayout(type: type, plane: plane, isTablet: isTablet) }

    /// Presses or releases shift as the text before the caret asks.
    mutating func followText() {
        if shift != .locked { shift = wantsCapital ? .once : .off }
    }

    /// Takes in a press, and returns the text that it types.
    mutating func press(_ action: KeyAction, isRepeated: Bool) -> String? {
        switch action {
        case .text(let text): return cased(text)
        case .return: return "\n"
        case .space:
            if KeyboardLayout.firstPlane(for: type, isTablet: isTablet) == .letters { plane = .letters }
            return " "
        case .shift: shift = isRepeated ? .locked : shift == .off ? .once : .off
        case .plane(let newPlane, _): plane = newPlane
        case .delete, .dismiss, .gap: break
        }
        return nil
    }

    func face(for action: KeyAction, isPad: Bool) -> KeyView.Face {
        let functionFill: UIColor? = isPad ? nil : .functionKey
        switch action {
        case .text(let text):
            let isBare = isPad && plane == .letters && text.first?.isNumber == false
            let font = text.count == 1 ? KeyView.characterFont : KeyView.wordFont
            return KeyView.Face(title: cased(text), font: font, fill: isBare ? nil : .characterKey)
        case .space: return KeyView.Face(title: BuiltInWord.spaceKey.text, fill: .characterKey)
        case .delete: return KeyView.Face(title: BuiltInWord.deleteKey.text, glyph: .deleteKey, fill: functionFill)
        case .dismiss: return KeyView.Face(title: BuiltInWord.hideKeyboard.text, glyph: .hideKeyboard)
        case .plane(_, let title): return KeyView.Face(title: title, fill: functionFill)
        case .gap: return KeyView.Face(title: "", fill: nil)
        case .return: return returnFace
        case .shift:
            let title = BuiltInWord.shiftKey.text
            guard shift != .off else { return KeyView.Face(title: title, glyph: .shift) }
            let glyph: Glyph = shift == .locked ? .capsLock : .shiftOn
            return KeyView.Face(title: title, glyph: glyph, fill: .white, ink: .black, isSelected: true)
        }
    }

    private var returnFace: KeyView.Face {
        let word: BuiltInWord =
            switch input?.returnKeyType ?? .default {
            case .default: .returnKey
            case .go: .goKey
            case .search, .google, .yahoo: .searchKey
            case .join: .joinKey
            case .next: .nextKey
            case .route: .routeKey
            case .send: .sendKey
            case .done: .doneKey
            case .emergencyCall: .emergencyCallKey
            case .continue: .continueKey
            }
        if let input, input.enablesReturnKeyAutomatically, !input.hasText {
            return KeyView.Face(title: word.text, ink: .tertiaryLabel, isEnabled: false)
        }
        let isPlain = [.returnKey, .nextKey, .continueKey].contains(word)
        return isPlain ? KeyView.Face(title: word.text) : KeyView.Face(title: word.text, fill: .systemBlue, ink: .white)
    }

    private func cased(_ text: String) -> String {
        shift != .off && text.count == 1 ? text.uppercased() : text
    }

    private var wantsCapital: Bool {
        guard let input, !input.isSecureTextEntry, type != .emailAddress, type != .URL else { return false }
        let before = textBeforeCaret
        switch input.autocapitalizationType {
        case .none: return false
        case .allCharacters: return true
        case .words: return before.last?.isWhitespace ?? true
        case .sentences:
            guard let last = before.last(where: { $0 != " " }) else { return true }
            return last.isNewline || (before.last == " " && ".?!".contains(last))
        }
    }

    /// Enough of it to tell where a sentence starts.
    private var textBeforeCaret: String {
        let reach = 16
        guard let document = input as? any UITextInput, let caret = document.selectedTextRange?.offsets.lowerBound
        else { return input?.hasText == true ? "…" : "" }
        return document.text(in: UITextRange(max(caret - reach, 0)..<caret)) ?? ""
    }
}
