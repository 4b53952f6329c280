import RingoRuntime

/// Text broken into lines and ready to draw.
package struct TypesetText: Sendable {
    package let lines: [TextLine]
    /// Not rounded to pixels.
    package let size: CGSize
    /// Whether any of the text was left out.
    package let isTruncated: Bool

    init(lines: [TextLine], isTruncated: Bool) {
        self.lines = lines
        self.isTruncated = isTruncated
        size = CGSize(width: lines.map { $0.indent + $0.width }.max() ?? 0, height: lines.last?.bottom ?? 0)
    }

    /// The line, of no width, at which text would be inserted before the UTF-8 `offset`.
    package func caret(at offset: Int, in width: CGFloat) -> CGRect {
        guard let line = lines.last(where: { $0.range.lowerBound <= offset }) ?? lines.first else { return .zero }
        let clusters = line.fragments.flatMap(\.clusters)
        let last = clusters.max { $0.range.upperBound < $1.range.upperBound }
        let x = clusters.first { $0.range.contains(offset) }?.leadingX ?? last?.trailingX ?? 0
        return CGRect(
            x: line.left(in: width) + x, y: line.baseline - line.ascent, width: 0, height: line.ascent + line.descent)
    }

    /// The UTF-8 offset of the boundary between characters that is nearest to `point`.
    package func offset(nearest point: CGPoint, in width: CGFloat) -> Int {
        guard let line = lines.first(where: { point.y < $0.bottom }) ?? lines.last else { return 0 }
        let x = point.x - line.left(in: width)
        let boundaries: [(offset: Int, x: CGFloat)] = line.fragments.flatMap(\.clusters).flatMap {
            [($0.range.lowerBound, $0.leadingX), ($0.range.upperBound, $0.trailingX)]
        }
        return boundaries.min { abs($0.x - x) < abs($1.x - x) }?.offset ?? line.range.lowerBound
    }
}
