/// The content of a lazy stack or grid, cut into lines, and where those lie. A line has an estimated length until it
/// is measured, so nothing is kept for the lines that were never shown.
@MainActor
struct LazyLines {
    enum Part {
        case header, rows, footer
    }

    private struct Segment {
        let rows: RowSequence
        let part: Part
        let section: Int
        let firstLine: Int
        let firstItem: Int
        let itemsPerLine: Int
    }

    let trackCount: Int
    private(set) var count: Int = 0
    private(set) var itemCount: Int = 0
    /// The length of a line with the gap after it. Nil until one has been measured.
    private(set) var estimate: CGFloat?
    /// The gap that the last line does without.
    private var finalGap: CGFloat = 0
    private var segments: [Segment] = []
    private var corrections: HeightCorrections = HeightCorrections(count: 0)

    init(_ model: ListModel, trackCount: Int) {
        self.trackCount = trackCount
        for (index, section) in model.sections.enumerated() {
            append(section.header, as: .header, section: index)
            append(section.rows, as: .rows, section: index)
            append(section.footer, as: .footer, section: index)
        }
        corrections = HeightCorrections(count: count)
    }

    private mutating func append(_ box: Box?, as part: Part, section: Int) {
        if let box { append(RowSequence(ViewList(runs: [.box(box)])), as: part, section: section) }
    }

    private mutating func append(_ rows: RowSequence, as part: Part, section: Int) {
        guard rows.count > 0 else { return }
        let perLine = part == .rows ? trackCount : 1
        segments.append(
            Segment(
                rows: rows, part: part, section: section, firstLine: count, firstItem: itemCount, itemsPerLine: perLine)
        )
        count += (rows.count + perLine - 1) / perLine
        itemCount += rows.count
    }

    // MARK: Content

    private func segment(ofLine line: Int) -> Segment {
        segments[segments.indices.partitionPoint { segments[$0].firstLine > line } - 1]
    }

    private func segment(ofItem item: Int) -> Segment {
        segments[segments.indices.partitionPoint { segments[$0].firstItem > item } - 1]
    }

    func part(ofLine line: Int) -> Part { segment(ofLine: line).part }

    func items(inLine line: Int) -> Range<Int> {
        let segment = segment(ofLine: line)
        let first = segment.firstItem + (line - segment.firstLine) * segment.itemsPerLine
        return first..<min(first + segment.itemsPerLine, segment.firstItem + segment.rows.count)
    }

    func line(ofItem item: Int) -> Int {
        let segment = segment(ofItem: item)
        return segment.firstLine + (item - segment.firstItem) / segment.itemsPerLine
    }

    subscript(item item: Int) -> RowSequence.Row {
        let segment = segment(ofItem: item)
        return segment.rows[item - segment.firstItem]
    }

    /// The lines of the section that a line is in, with its header and footer.
    func section(around line: Int) -> Range<Int> {
        let section = segment(ofLine: line).section
        let first = segments.indices.partitionPoint { segments[$0].section >= section }
        let end = segments.indices.partitionPoint { segments[$0].section > section }
        return segments[first].firstLine..<(end < segments.count ? segments[end].firstLine : count)
    }

    func firstItem(where search: (RowSequence) -> Int?) -> Int? {
        for segment in segments {
            if let index = search(segment.rows) { return segment.firstItem + index }
        }
        return nil
    }

    // MARK: Positions

    var length: CGFloat { count == 0 ? 0 : start(of: count) - finalGap }

    func start(of line: Int) -> CGFloat { CGFloat(line) * (estimate ?? 0) + corrections.sum(before: line) }

    /// The line that covers a position, or the nearest one.
    func line(at position: CGFloat) -> Int {
        max(0, (0..<count).partitionPoint { start(of: $0) > position } - 1)
    }

    /// The line that the estimate is taken from: the first that is not a header.
    var typicalLine: Int { segments.first { $0.part == .rows }?.firstLine ?? 0 }

    mutating func record(_ measured: LazyLayout.Line, as line: Int) {
        let length = measured.length + measured.gap
        if estimate == nil || line == count - 1 { finalGap = measured.gap }
        let estimate = estimate ?? max(length, 1)
        self.estimate = estimate
        corrections[line] = length - estimate
    }

    /// Starts from what was measured of earlier content, whose lines have moved on by `shift`.
    mutating func inheritLengths(from old: LazyLines, shift: Int) {
        guard old.trackCount == trackCount else { return }
        (estimate, finalGap) = (old.estimate, old.finalGap)
        for line in old.corrections.positions where (0..<count).contains(line + shift) {
            corrections[line + shift] = old.corrections[line]
        }
    }
}
