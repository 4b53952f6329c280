import QuartzCore

/// The attributes of a text view's text, kept in step with its edits, and those that typing will take.
struct TextStyles {
    /// The styles of text that was removed, for when an undo or a redo brings it back.
    private struct Removal {
        let location: Int
        let text: String
        let runs: AttributeRuns
    }

    private static let removalCapacity: Int = 1000

    private(set) var runs: AttributeRuns = AttributeRuns(length: 0, style: AttributeRuns.Style([:]))
    var typing: AttributeRuns.Style = AttributeRuns.Style([:])
    private var removals: [Removal] = []

    /// Starts again, with a text that has the typing attributes or its own.
    mutating func reset(length: Int, runs own: AttributeRuns? = nil) {
        runs = own ?? AttributeRuns(length: length, style: typing)
        removals = []
    }

    /// Changes an attribute of all the text, and of what is typed next.
    mutating func set(_ key: NSAttributedString.Key, to value: (_ old: Any?) -> Any?) {
        runs.set(key, to: value)
        typing = typing.setting(key, to: value(typing.attributes[key]))
        removals = []
    }

    mutating func follow(_ edit: EditHistory.Edit, isReplay: Bool) {
        let earlier = isReplay ? removals.lastIndex { $0.location == edit.location && $0.text == edit.inserted } : nil
        let inserted = earlier.map { removals.remove(at: $0).runs }
        let length = edit.insertedRange.count
        if !edit.removed.isEmpty {
            removals.append(Removal(location: edit.location, text: edit.removed, runs: runs[edit.removedRange]))
            removals.removeFirst(max(removals.count - Self.removalCapacity, 0))
        }
        // Strings that compare equal may still differ in length.
        let fits = inserted?.runs.reduce(0) { $0 + $1.length } == length
        runs.replace(edit.removedRange, with: (fits ? inserted : nil) ?? AttributeRuns(length: length, style: typing))
    }

    /// Typing takes the style of what it replaces, or of what it follows, but does not lengthen a link or a picture.
    mutating func follow(selection: Range<Int>) {
        guard let style = runs.style(at: selection.isEmpty ? max(selection.lowerBound - 1, 0) : selection.lowerBound)
        else { return }
        let isPlain = style.attributes[.link] == nil && style.attributes[.attachment] == nil
        typing = isPlain ? style : style.setting(.link, to: nil).setting(.attachment, to: nil)
    }
}
