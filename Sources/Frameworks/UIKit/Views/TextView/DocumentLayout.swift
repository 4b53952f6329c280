import QuartzCore
import RingoText

/// Lays out a long text one passage at a time, and only the passages that someone asks about.
///
/// Offsets count UTF-16 units. Points are measured from the top left of the first line.
@MainActor final class DocumentLayout {
    /// The laid-out lines of one passage.
    struct Lines {
        /// Different for every measurement, so that it tells whether a picture of a line is still good.
        let serial: Int
        /// This, and the layout, may run on past the passage into the rest of its paragraph.
        let text: String
        let layout: TextLayout
        /// How many of the layout's lines belong to the passage.
        let count: Int
        /// The paragraph's spacing above the first line.
        let inset: CGFloat

        subscript(index: Int) -> TextLine { layout.typeset.lines[index] }

        func offset(ofByte byte: Int) -> Int {
            String(decoding: text.utf8.prefix(byte), as: UTF8.self).utf16.count
        }

        func byte(ofOffset offset: Int) -> Int {
            text.text(inUTF16: 0..<max(offset, 0)).utf8.count
        }
    }

    /// A passage's lines in their place in the document.
    struct Placed {
        let lines: Lines
        let range: Range<Int>
        let top: CGFloat
    }

    private static let cacheCapacity: Int = 256
    /// How much of the rest of a paragraph is laid out with a passage, to find where a line really begins.
    private static let lookahead: Int = 200

    private unowned let view: UITextView
    private var passages: Passages
    private var cache: [Int: Lines] = [:]
    private var nextSerial: Int = 0
    private var text: String { view.session.text.string }

    var width: CGFloat {
        didSet {
            guard width != oldValue else { return }
            if oldValue == 0 { startAgain() }
            forgetMeasurements()
        }
    }

    init(view: UITextView, width: CGFloat) {
        self.view = view
        self.width = width
        passages = Passages(view.session.text.string, estimate: Self.estimate(font: view.shownFont, width: width))
    }

    /// With estimates for what has not been laid out.
    var height: CGFloat { passages.bottom(of: passages.count - 1) }

    /// Lays out everything.
    func measureAll() -> CGSize {
        var (index, widest) = (0, CGFloat.zero)
        while index < passages.count {
            widest = max(widest, lines(of: index).layout.size.width)
            index += 1
        }
        return CGSize(width: widest, height: height)
    }

    /// Takes in a text that has nothing to do with the last.
    func startAgain() {
        passages = Passages(text, estimate: Self.estimate(font: view.shownFont, width: width))
    }

    func forgetMeasurements() {
        passages.forgetMeasurements()
        cache = [:]
    }

    /// Takes in edits that have all been made, as one replacement that covers them.
    func follow(_ edits: [EditHistory.Edit]) {
        guard let start = edits.map(\.location).min() else { return }
        var (end, growth) = (start, 0)
        for edit in edits {
            let change = edit.insertedRange.count - edit.removedRange.count
            end = max(end, edit.removedRange.upperBound) + change
            growth += change
        }
        passages.replace(
            start..<end - growth, length: end - start, in: text,
            estimate: Self.estimate(font: view.shownFont, width: width))
    }

    /// Lays out what lies between two heights. Where estimates above them prove wrong, `shift` says how far the rest
    /// has moved, and the passages returned are those that are then in sight.
    func passages(from top: CGFloat, to bottom: CGFloat) -> (placed: [Placed], shift: CGFloat) {
        var shift: CGFloat = 0
        var index = passages.index(atY: top)
        while !passages[index].wasMeasured, passages.top(of: index) < top + shift {
            let before = passages.bottom(of: index)
            _ = lines(of: index)
            // Only text that has been seen needs holding still.
            if index + 1 < passages.count, passages[index + 1].wasMeasured {
                shift += passages.bottom(of: index) - before
            }
            index = passages.index(atY: top + shift)
        }
        var placed: [Placed] = []
        while index < passages.count, placed.isEmpty || passages.top(of: index) < bottom + shift {
            placed.append(place(index))
            index += 1
        }
        return (placed, shift)
    }

    // MARK: Offsets and points

    /// The line, of no width, on which a caret stands.
    func caret(at offset: Int) -> CGRect {
        var index: Int
        // Measuring can move the end of a passage, and with it the offset into the next.
        repeat {
            index = passages.index(atOffset: offset)
            if passages.continues(index - 1), passages[index - 1].wasMeasured { _ = lines(of: index - 1) }
            _ = lines(of: index)
        } while index != passages.index(atOffset: offset)
        let placed = place(index)
        let byte = placed.lines.byte(ofOffset: offset - placed.range.lowerBound)
        return placed.lines.layout.typeset.caret(at: byte, in: width).offsetBy(dx: 0, dy: placed.top)
    }

    /// The boundary between characters that is nearest to `point`, on the line that holds it.
    func offset(nearest point: CGPoint) -> Int {
        var index: Int
        repeat {
            index = passages.index(atY: point.y)
            _ = lines(of: index)
        } while index != passages.index(atY: point.y)
        let placed = place(index)
        let lines = placed.lines
        let row = (0..<lines.count).first { point.y - placed.top < lines[$0].bottom } ?? lines.count - 1
        let byte = lines.layout.typeset.offset(nearest: CGPoint(x: point.x, y: lines[row].baseline), in: width)
        let offset = placed.range.lowerBound + lines.offset(ofByte: byte)
        // The end of a wrapped line is also the start of the next, where the caret would be drawn.
        let isAtWrap = row + 1 < lines.layout.lineCount && byte >= lines[row + 1].range.lowerBound
        return isAtWrap ? text.clusterBoundary(before: offset) : text.clusterBoundary(atOrBefore: offset)
    }

    /// The parts of a passage's lines that `range` covers. A line that it runs past is covered to the margin.
    func rects(for range: Range<Int>, in placed: Placed) -> [CGRect] {
        guard range.overlaps(placed.range) else { return [] }
        let lines = placed.lines
        let startsBefore = range.lowerBound < placed.range.lowerBound
        let endsAfter = range.upperBound - placed.range.lowerBound > lines.text.utf16.count
        let from = startsBefore ? -1 : lines.byte(ofOffset: range.lowerBound - placed.range.lowerBound)
        let to = endsAfter ? Int.max : lines.byte(ofOffset: range.upperBound - placed.range.lowerBound)
        return (0..<lines.count).compactMap { row in
            let line = lines[row]
            let next = row + 1 < lines.layout.lineCount ? lines[row + 1].range.lowerBound : line.range.upperBound + 1
            guard from < next, to > line.range.lowerBound else { return nil }
            let x: (Int) -> CGFloat = { [width] in lines.layout.typeset.caret(at: $0, in: width).minX }
            let start = from < line.range.lowerBound ? (line.isRightToLeft ? width : 0) : x(from)
            let end = to >= next ? (line.isRightToLeft ? 0 : width) : x(to)
            let top = line.baseline - line.ascent
            let bottom =
                row + 1 < lines.layout.lineCount ? lines[row + 1].baseline - lines[row + 1].ascent : line.bottom
            return CGRect(x: min(start, end), y: placed.top + top, width: abs(end - start), height: bottom - top)
        }
    }

    /// The offset of the character that is drawn at `point`, if one is.
    func character(at point: CGPoint) -> Int? {
        let nearest = offset(nearest: point)
        let candidates = [
            nearest..<text.clusterBoundary(after: nearest), text.clusterBoundary(before: nearest)..<nearest,
        ]
        return candidates.first { range in
            let (start, end) = (caret(at: range.lowerBound), caret(at: range.upperBound))
            return start.minY == end.minY
                && CGRect(x: start.minX, y: start.minY, width: end.minX - start.minX, height: start.height).contains(
                    point)
        }?.lowerBound
    }

    // MARK: Measuring

    private func place(_ index: Int) -> Placed {
        let lines = lines(of: index)
        return Placed(lines: lines, range: passages.range(of: index), top: passages.top(of: index) + lines.inset)
    }

    private func lines(of index: Int) -> Lines {
        if let known = passages[index].serial.flatMap({ cache[$0] }) { return known }
        if cache.count >= Self.cacheCapacity { cache = cache.filter { $0.key > nextSerial - Self.cacheCapacity / 2 } }
        let lines = measure(index)
        cache[lines.serial] = lines
        return lines
    }

    private func measure(_ index: Int) -> Lines {
        let range = passages.range(of: index)
        let (continues, isContinuation) = (passages.continues(index), passages.continues(index - 1))
        var end = range.upperBound - passages[index].breakLength
        if continues {
            let available = passages[index + 1].length - passages[index + 1].breakLength
            end = text.clusterBoundary(atOrBefore: end + min(available, Self.lookahead))
        }
        let shown = text.text(inUTF16: range.lowerBound..<max(end, range.lowerBound))
        var block = view.block(for: shown, at: range.lowerBound)
        let format = block.runs[0].paragraphStyle?.format ?? ParagraphFormat()
        if isContinuation, let style = block.runs[0].paragraphStyle?.mutableCopy() as? NSMutableParagraphStyle {
            style.firstLineHeadIndent = style.headIndent
            block.runs[0].paragraphStyle = style
        }
        let layout = block.layout(width: width)
        let inset = index > 0 && !isContinuation ? format.spacingBefore : 0
        nextSerial += 1
        var lines = Lines(serial: nextSerial, text: shown, layout: layout, count: layout.lineCount, inset: inset)
        let gap = index < passages.count - 1 ? block.runs[0].font.leading + format.lineSpacing + format.spacingAfter : 0
        var height = layout.typeset.size.height + gap
        if continues, let row = endAtLine(index, of: lines) {
            lines = Lines(serial: nextSerial, text: shown, layout: layout, count: row, inset: inset)
            height = lines[row].baseline - lines[row].ascent
        }
        passages[index].height = inset + height
        passages[index].wasMeasured = true
        passages[index].serial = nextSerial
        return lines
    }

    /// Moves the end of a passage to the nearest start of a line, so that no seam shows, and returns that line.
    private func endAtLine(_ index: Int, of lines: Lines) -> Int? {
        let end = lines.byte(ofOffset: passages[index].length)
        let rows = (1..<max(lines.count, 1)).filter { !lines[$0].range.isEmpty }
        let nearest = rows.min { abs(lines[$0].range.lowerBound - end) < abs(lines[$1].range.lowerBound - end) }
        // With no second line there is nothing to go by, so the passage takes all that was laid out.
        let length = lines.offset(ofByte: nearest.map { lines[$0].range.lowerBound } ?? lines.text.utf8.count)
        if length != passages[index].length {
            passages[index + 1].length += passages[index].length - length
            passages[index + 1].serial = nil
            passages[index].length = length
        }
        return nearest
    }

    private static func estimate(font: UIFont, width: CGFloat) -> (Int) -> CGFloat {
        // An average letter is about half an em wide.
        let perLine = width > 0 ? max(width / (font.pointSize / 2), 1) : .infinity
        let pitch = font.lineHeight + font.leading
        return { max((CGFloat($0) / perLine).rounded(.up), 1) * pitch }
    }
}
