import RingoRuntime

/// The text between two line breaks.
struct Paragraph {
    /// The part of a run that falls in the paragraph.
    struct Span {
        let runIndex: Int
        let run: StyledText.Run
        /// UTF-8 offsets into the paragraph.
        var range: Range<Int>
    }

    private(set) var bytes: [UInt8] = []
    /// Never empty: a blank paragraph keeps an empty span, whose font gives it a height.
    private(set) var spans: [Span] = []
    /// The UTF-8 offset of the paragraph in the whole text.
    let start: Int

    var format: ParagraphFormat { spans[0].run.paragraph }

    static func split(_ runs: [StyledText.Run]) -> [Paragraph] {
        var paragraphs: [Paragraph] = []
        var open = Paragraph(start: 0)
        for (index, run) in runs.enumerated() {
            var rest = run.text[...]
            while let lineBreak = rest.firstIndex(where: \.isNewline) {
                open.append(rest[..<lineBreak], of: run, at: index)
                paragraphs.append(open)
                open = Paragraph(start: open.start + open.bytes.count + rest[lineBreak].utf8.count)
                rest = rest[rest.index(after: lineBreak)...]
            }
            if !rest.isEmpty || index == runs.count - 1 {
                open.append(rest, of: run, at: index)
            }
        }
        return runs.isEmpty ? [] : paragraphs + [open]
    }

    /// The paragraph from `offset` on, with `ending` added in the style of its last span.
    func suffix(from offset: Int, ending: String = "") -> Paragraph {
        var suffix = Paragraph(start: start + offset)
        suffix.bytes = Array(bytes[offset...]) + Array(ending.utf8)
        for span in spans where span.range.upperBound > offset || span.range.upperBound == bytes.count {
            let range = max(0, span.range.lowerBound - offset)..<(span.range.upperBound - offset)
            suffix.spans.append(Span(runIndex: span.runIndex, run: span.run, range: range))
        }
        if let last = suffix.spans.indices.last, suffix.spans[last].run.placeholder == nil {
            suffix.spans[last].range = suffix.spans[last].range.lowerBound..<suffix.bytes.count
        }
        return suffix
    }

    func span(at offset: Int) -> Span {
        spans.last { $0.range.lowerBound <= offset } ?? spans[0]
    }

    private mutating func append(_ text: Substring, of run: StyledText.Run, at index: Int) {
        guard !text.isEmpty || spans.isEmpty else { return }
        let lowerBound = bytes.count
        // Pango would take a zero byte for the end of the text.
        bytes += text.utf8.map { $0 == 0 ? UInt8(ascii: " ") : $0 }
        spans.append(Span(runIndex: index, run: run, range: lowerBound..<bytes.count))
    }
}
