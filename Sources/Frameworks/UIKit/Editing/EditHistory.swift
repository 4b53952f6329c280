/// The edits that can be undone and redone. It keeps what changed, never a copy of the whole text.
struct EditHistory {
    static let capacity: Int = 200

    /// One replacement, at a UTF-16 offset.
    struct Edit {
        let location: Int
        let removed: String
        let inserted: String

        var removedRange: Range<Int> { location..<location + removed.utf16.count }
        var insertedRange: Range<Int> { location..<location + inserted.utf16.count }
    }

    /// What one undo takes back.
    struct Step {
        var edits: [Edit]
        let selectionBefore: Range<Int>
        var selectionAfter: Range<Int>
    }

    private var done: [Step] = []
    private var undone: [Step] = []
    private var isStepOpen: Bool = false

    var canUndo: Bool { !done.isEmpty }
    var canRedo: Bool { !undone.isEmpty }

    /// Adds to the open step, or opens one.
    mutating func record(_ edit: Edit, selectionBefore: Range<Int>, selectionAfter: Range<Int>) {
        undone = []
        if !isStepOpen {
            done.append(Step(edits: [], selectionBefore: selectionBefore, selectionAfter: selectionAfter))
            done.removeFirst(max(done.count - Self.capacity, 0))
            isStepOpen = true
        }
        done[done.count - 1].edits.append(edit)
        done[done.count - 1].selectionAfter = selectionAfter
    }

    mutating func closeStep() {
        isStepOpen = false
    }

    mutating func takeStepToUndo() -> Step? {
        closeStep()
        guard let step = done.popLast() else { return nil }
        undone.append(step)
        return step
    }

    mutating func takeStepToRedo() -> Step? {
        closeStep()
        guard let step = undone.popLast() else { return nil }
        done.append(step)
        return step
    }
}
