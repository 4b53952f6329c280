/// Reads the inline part of Markdown: emphasis, strong emphasis, code, strikethrough, links and backslash escapes.
/// Marks that pair with nothing stay as they were written.
package struct InlineMarkdown {
    /// A stretch of text in one style.
    package struct Span: Equatable {
        package var text: String
        package var intent: InlinePresentationIntent = []
        package var link: URL?
    }

    /// A run of `*`, `_` or `~`, or a `[`, that waits for its partner.
    private struct Opener {
        let mark: Character
        /// Where in `spans` its unused marks stand.
        let index: Int
    }

    /// Openers beyond this many stay text, which bounds the work that any input can cause.
    private static let deepestNesting: Int = 32

    private let characters: [Character]
    private var position: Int = 0
    private var spans: [Span] = []
    private var openers: [Opener] = []

    /// A quick test that spares plain text the parsing.
    package static func mayHaveMarks(_ source: String) -> Bool {
        source.utf8.contains { "*_~`[\\".utf8.contains($0) }
    }

    package static func spans(of source: String) -> [Span] {
        var parser = InlineMarkdown(characters: Array(source))
        while parser.position < parser.characters.count {
            parser.readNext()
        }
        return parser.spans.reduce(into: []) { joined, span in
            if let last = joined.last, last.intent == span.intent, last.link == span.link {
                joined[joined.count - 1].text += span.text
            } else if !span.text.isEmpty {
                joined.append(span)
            }
        }
    }

    private mutating func readNext() {
        let character = characters[position]
        switch character {
        case "\\" where self.character(at: position + 1).map({ $0.isASCII && Self.isPunctuation($0) }) == true:
            position += 1
            take(1)
        case "`": readCode()
        case "*", "_", "~": readEmphasis(character)
        case "[":
            take(1)
            open("[")
        case "]": readLink()
        default: take(1)
        }
    }

    private mutating func readCode() {
        let length = runLength(at: position)
        var end = position + length
        while end < characters.count, characters[end] != "`" || runLength(at: end) != length {
            end += runLength(at: end)
        }
        guard end < characters.count else { return take(length) }
        spans.append(Span(text: String(characters[position + length..<end]), intent: .code))
        position = end + length
    }

    private mutating func readEmphasis(_ mark: Character) {
        var length = runLength(at: position)
        let (before, after) = (character(at: position - 1) ?? " ", character(at: position + length) ?? " ")
        let opens = Self.canEdge(inner: after, outer: before, mark: mark)
        if Self.canEdge(inner: before, outer: after, mark: mark) {
            while length > 0, let found = openers.lastIndex(where: { $0.mark == mark }) {
                let index = openers[found].index
                let used = min(length, spans[index].text.count, 2)
                let intent: InlinePresentationIntent =
                    mark == "~" ? .strikethrough : used == 2 ? .stronglyEmphasized : .emphasized
                for inner in index + 1..<spans.count {
                    spans[inner].intent.insert(intent)
                }
                spans[index].text.removeLast(used)
                openers.removeSubrange((spans[index].text.isEmpty ? found : found + 1)...)
                position += used
                length -= used
            }
        }
        guard length > 0 else { return }
        take(length)
        if opens { open(mark) }
    }

    private mutating func readLink() {
        guard let found = openers.lastIndex(where: { $0.mark == "[" }) else { return take(1) }
        guard let end = endOfDestination(), let url = URL(string: String(characters[position + 2..<end])) else {
            openers.remove(at: found)
            return take(1)
        }
        let index = openers[found].index
        spans[index].text = ""
        for inner in index + 1..<spans.count {
            spans[inner].link = url
        }
        openers.removeSubrange(found...)
        position = end + 1
    }

    /// The closing parenthesis of the address after a `]`, in which others may pair up.
    private func endOfDestination() -> Int? {
        guard character(at: position + 1) == "(" else { return nil }
        var depth = 0
        for index in position + 1..<characters.count {
            guard !characters[index].isWhitespace else { return nil }
            depth += characters[index] == "(" ? 1 : characters[index] == ")" ? -1 : 0
            if depth == 0 { return index }
        }
        return nil
    }

    private mutating func take(_ count: Int) {
        spans.append(Span(text: String(characters[position..<position + count])))
        position += count
    }

    private mutating func open(_ mark: Character) {
        if openers.count < Self.deepestNesting { openers.append(Opener(mark: mark, index: spans.count - 1)) }
    }

    private func character(at index: Int) -> Character? {
        characters.indices.contains(index) ? characters[index] : nil
    }

    private func runLength(at start: Int) -> Int {
        characters[start...].prefix { $0 == characters[start] }.count
    }

    /// Whether marks can be the edge of emphasised text, with `inner` just inside them and `outer` just outside.
    /// An underscore within a word, as in an identifier, is not.
    private static func canEdge(inner: Character, outer: Character, mark: Character) -> Bool {
        let isAtWordEdge = outer.isWhitespace || isPunctuation(outer)
        return !inner.isWhitespace && (isAtWordEdge || mark != "_" && !isPunctuation(inner))
    }

    private static func isPunctuation(_ character: Character) -> Bool {
        character.isPunctuation || character.isSymbol
    }
}
