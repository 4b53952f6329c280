/// What a screen reader says for a symbol.
enum SymbolLabels {
    /// These change a symbol's look and not its meaning.
    private static let decorations: Set<Substring> = ["fill", "circle", "square"]

    private static let words: [String: BuiltInWord] = [
        "plus": .add, "xmark": .close, "multiply": .close, "ellipsis": .more, "magnifyingglass": .search,
        "pencil": .edit, "square.and.pencil": .compose, "square.and.arrow.up": .share, "arrow.clockwise": .refresh,
        "chevron.left": .back, "chevron.backward": .back, "play": .play, "pause": .pause, "stop": .stop,
        "forward": .fastForward, "backward": .rewind, "camera": .camera, "arrowshape.turn.up.left": .reply,
        "arrow.uturn.backward": .undo, "arrow.uturn.forward": .redo, "doc.on.doc": .copy, "scissors": .cut,
    ]

    private static let labels: [String: String] = [
        "minus": "Remove", "star": "Favorite", "heart": "Love", "checkmark": "Selected", "house": "Home",
        "gear": "Settings", "gearshape": "Settings", "chevron.right": "Forward", "chevron.forward": "Forward",
        "chevron.up": "Go Up", "chevron.down": "Go Down", "bell": "Notifications", "envelope": "Mail",
        "paperplane": "Send", "list.bullet": "List", "person.crop": "Account", "exclamationmark.triangle": "Warning",
        "questionmark": "Help", "mic": "Microphone", "line.3.horizontal.decrease": "Filter", "eye": "Show",
        "eye.slash": "Hide", "arrow.up.arrow.down": "Sort",
    ]

    static func label(for name: String) -> String {
        var parts = name.split(separator: ".")
        while parts.count > 1, let last = parts.last, decorations.contains(last) {
            parts.removeLast()
        }
        let base = parts.joined(separator: ".")
        return words[base]?.text ?? labels[base] ?? parts.joined(separator: " ").capitalized
    }
}
