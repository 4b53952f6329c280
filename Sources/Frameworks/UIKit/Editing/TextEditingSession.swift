import QuartzCore

/// A view that shows the text of a `TextEditingSession`.
@MainActor protocol TextEditingClient: AnyObject {
    /// Asked before the user's typing, deleting or pasting takes effect.
    func allowsReplacing(_ range: NSRange, with text: String) -> Bool
    /// The user has changed the text, the selection or both.
    func editingDidChange(text: Bool, selection: Bool)
}

/// Turns what the user does into changes to an `EditableText`, with the leave of the view that shows it.
@MainActor final class TextEditingSession {
    /// Setting this tells the client nothing.
    var text: EditableText = EditableText()
    /// Hears of each change's replacements before the client hears of the change.
    var onEdits: (([EditHistory.Edit]) -> Void)?
    /// Whether the change being made is an undo or a redo.
    private(set) var isReplaying: Bool = false
    private unowned let client: any TextEditingClient

    init(client: any TextEditingClient) {
        self.client = client
    }

    func insert(_ string: String) {
        guard client.allowsReplacing(NSRange(text.rangeToInsert), with: string) else { return }
        change { $0.insert(string) }
    }

    func replace(_ range: Range<Int>, with string: String) {
        guard !range.isEmpty || !string.isEmpty, client.allowsReplacing(NSRange(range), with: string) else { return }
        change { $0.replace(range, with: string) }
    }

    func deleteBackward() {
        replace(text.rangeToDeleteBackward, with: "")
    }

    func copy() {
        if !text.selection.isEmpty { UIPasteboard.general.string = text.selectedText }
    }

    func cut() {
        copy()
        replace(text.selection, with: "")
    }

    func undo() {
        replay { $0.undo() }
    }

    func redo() {
        replay { $0.redo() }
    }

    private func replay(_ body: (inout EditableText) -> Void) {
        isReplaying = true
        defer { isReplaying = false }
        change(body)
    }

    /// Acts on the keys that mean the same in one line as in many, and returns whether `key` was one.
    func receive(_ key: Key, isRightToLeft: Bool) -> Bool {
        switch key {
        case .left: change { $0.moveCaret(forward: isRightToLeft) }
        case .right: change { $0.moveCaret(forward: !isRightToLeft) }
        case .home: change { $0.placeCaret(at: 0) }
        case .end: change { $0.placeCaret(at: $0.length) }
        case .delete: replace(text.rangeToDeleteForward, with: "")
        default: return false
        }
        return true
    }

    /// Makes any change, and tells the client what came of it.
    func change(_ body: (inout EditableText) -> Void) {
        let old = (selection: text.selection, marked: text.markedRange)
        body(&text)
        let edits = text.takeJournal()
        if !edits.isEmpty { onEdits?(edits) }
        let isTextChanged = edits.contains { !$0.removed.utf8.elementsEqual($0.inserted.utf8) }
        let isSelectionChanged = text.selection != old.selection || text.markedRange != old.marked
        guard isTextChanged || isSelectionChanged else { return }
        EditMenu.hide()
        client.editingDidChange(text: isTextChanged, selection: isSelectionChanged)
        Keyboard.textDidChange()
    }
}
