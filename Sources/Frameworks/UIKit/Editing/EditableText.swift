/// Text with a selection, an input method's unfinished composition, and undo. It knows nothing of any view.
///
/// Offsets count UTF-16 units. A range that would split a grapheme cluster is widened to take all of it.
///
///     var text = EditableText("Hi 👍🏽")
///     text.replace(text.rangeToDeleteBackward, with: "")  // "Hi "
///     text.undo()
struct EditableText {
    private(set) var string: String
    /// Empty for a caret.
    private(set) var selection: Range<Int>
    /// The part that an input method is still composing.
    private(set) var markedRange: Range<Int>?
    private var history: EditHistory = EditHistory()
    private var journal: [EditHistory.Edit] = []

    /// The caret starts at the end.
    init(_ string: String = "") {
        self.string = string
        selection = string.utf16.count..<string.utf16.count
    }

    var length: Int { string.utf16.count }
    var selectedText: String { string.text(inUTF16: selection) }
    var canUndo: Bool { history.canUndo }
    var canRedo: Bool { history.canRedo }

    /// What typing replaces.
    var rangeToInsert: Range<Int> { markedRange ?? selection }

    var rangeToDeleteBackward: Range<Int> {
        selection.isEmpty ? string.clusterBoundary(before: selection.lowerBound)..<selection.upperBound : selection
    }

    var rangeToDeleteForward: Range<Int> {
        selection.isEmpty ? selection.lowerBound..<string.clusterBoundary(after: selection.upperBound) : selection
    }

    // MARK: Selecting

    /// Accepts any composition as it stands.
    mutating func select(_ range: Range<Int>) {
        unmark()
        selection = string.wholeClusters(in: range)
    }

    mutating func placeCaret(at offset: Int) {
        select(offset..<offset)
    }

    /// Moves the caret by one cluster, or to that end of a selection.
    mutating func moveCaret(forward: Bool) {
        placeCaret(at: forward ? rangeToDeleteForward.upperBound : rangeToDeleteBackward.lowerBound)
    }

    // MARK: Changing

    /// Types over the selection, or finishes a composition. An unbroken run of typing is undone as one.
    mutating func insert(_ text: String) {
        apply(text, over: rangeToInsert)
        if markedRange != nil { unmark() }
    }

    /// Makes a change that is undone by itself, and leaves the caret after it.
    mutating func replace(_ range: Range<Int>, with text: String) {
        unmark()
        apply(text, over: string.wholeClusters(in: range))
        history.closeStep()
    }

    /// Shows `text` as the composition so far. `selected` lies within it. Empty text abandons the composition.
    mutating func mark(_ text: String, selecting selected: Range<Int>) {
        if markedRange == nil { history.closeStep() }
        let start = rangeToInsert.lowerBound
        apply(text, over: rangeToInsert)
        guard !text.isEmpty else { return unmark() }
        markedRange = start..<start + text.utf16.count
        let inner = selected.clamped(to: 0..<text.utf16.count)
        selection = string.wholeClusters(in: start + inner.lowerBound..<start + inner.upperBound)
    }

    /// Accepts the composition as it stands, and ends any run of typing.
    mutating func unmark() {
        markedRange = nil
        history.closeStep()
    }

    mutating func undo() {
        unmark()
        guard let step = history.takeStepToUndo() else { return }
        for edit in step.edits.reversed() {
            perform(EditHistory.Edit(location: edit.location, removed: edit.inserted, inserted: edit.removed))
        }
        selection = step.selectionBefore
    }

    mutating func redo() {
        unmark()
        guard let step = history.takeStepToRedo() else { return }
        for edit in step.edits {
            perform(edit)
        }
        selection = step.selectionAfter
    }

    /// The replacements made since the last call, in order, for whatever must keep in step with the text.
    mutating func takeJournal() -> [EditHistory.Edit] {
        defer { journal = [] }
        return journal
    }

    private mutating func perform(_ edit: EditHistory.Edit) {
        string.replace(utf16: edit.removedRange, with: edit.inserted)
        journal.append(edit)
    }

    private mutating func apply(_ text: String, over range: Range<Int>) {
        guard !range.isEmpty || !text.isEmpty else { return }
        let edit = EditHistory.Edit(location: range.lowerBound, removed: string.text(inUTF16: range), inserted: text)
        perform(edit)
        // The new text may have joined the cluster after it.
        let caret = string.clusterBoundary(atOrAfter: edit.insertedRange.upperBound)
        history.record(edit, selectionBefore: selection, selectionAfter: caret..<caret)
        selection = caret..<caret
    }
}
