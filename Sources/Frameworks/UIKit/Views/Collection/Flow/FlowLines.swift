import QuartzCore

/// Breaks the items of one section of a flow layout into lines.
@MainActor final class FlowLines: SectionBody {
    private struct Line {
        var items: Range<Int>
        var start: CGFloat
        var length: CGFloat
    }

    /// Sizes that divide a width exactly may add up to slightly more than it.
    private static let tolerance: CGFloat = 0.001

    private var sizes: [CGSize]
    private let axis: ScrollAxis
    private let breadth: CGFloat
    private let spacing: (line: CGFloat, item: CGFloat)
    private let isEstimated: Bool
    private let isUniform: Bool
    /// The lines from the first on that are still right.
    private var lines: [Line] = []

    init(
        sizes: [CGSize], axis: ScrollAxis, breadth: CGFloat, spacing: (line: CGFloat, item: CGFloat), isEstimated: Bool
    ) {
        self.sizes = sizes
        self.axis = axis
        self.breadth = breadth
        self.spacing = spacing
        self.isEstimated = isEstimated
        isUniform = !isEstimated && sizes.allSatisfy { $0 == sizes[0] }
    }

    var size: CGSize {
        breakLines()
        return axis.size(length: lines.last.map { $0.start + $0.length } ?? 0, breadth: breadth)
    }

    func slot(ofItem item: Int) -> ItemSlot {
        breakLines()
        let line = lines[lineIndex(ofItem: item)]
        return slots(in: line)[item - line.items.lowerBound]
    }

    func slots(near rect: CGRect) -> [ItemSlot] {
        breakLines()
        let first = lines.indices.bisect { lines[$0].start + lines[$0].length >= rect.origin[axis] }
        return lines[first...].prefix { $0.start <= rect.end(along: axis) }.flatMap(slots(in:))
    }

    func record(_ size: CGSize, forItem item: Int) {
        guard isEstimated else { return }
        sizes[item] = size
        // An item that has shrunk may now fit on the line before its own.
        lines.removeSubrange(max(lineIndex(ofItem: item) - 1, 0)...)
    }

    private func lineIndex(ofItem item: Int) -> Int {
        lines.indices.bisect { lines[$0].items.upperBound > item }
    }

    private func breakLines() {
        var next = lines.last?.items.upperBound ?? 0
        while next < sizes.count {
            let first = next
            var used = -spacing.item
            var length: CGFloat = 0
            repeat {
                used += spacing.item + sizes[next][axis.cross]
                length = max(length, sizes[next][axis])
                next += 1
            } while next < sizes.count && used + spacing.item + sizes[next][axis.cross] <= breadth + Self.tolerance
            let start = lines.last.map { $0.start + $0.length + spacing.line } ?? 0
            lines.append(Line(items: first..<next, start: start, length: length))
        }
    }

    /// A full line is justified, or centred if it holds one item. The last keeps to the columns above it, if there are any.
    private func slots(in line: Line) -> [ItemSlot] {
        let isLast = line.items.upperBound == sizes.count
        var count = CGFloat(line.items.count)
        var used = line.items.reduce(0) { $0 + sizes[$1][axis.cross] }
        if isUniform, sizes[0][axis.cross] + spacing.item > 0 {
            count = max(
                ((breadth + spacing.item + Self.tolerance) / (sizes[0][axis.cross] + spacing.item)).rounded(.down), 1)
            used = count * sizes[0][axis.cross]
        }
        let isJustified = isUniform || !isLast
        let gap = isJustified && count > 1 ? (breadth - used) / (count - 1) : spacing.item
        var across = isJustified && count == 1 ? (breadth - used) / 2 : 0
        return line.items.map { item in
            let size = sizes[item]
            let origin = axis.point(along: line.start + (line.length - size[axis]) / 2, across: across)
            across += size[axis.cross] + gap
            return ItemSlot(
                item: item, frame: CGRect(origin: origin, size: size),
                estimatedAxes: isEstimated ? ScrollAxis.allCases : [])
        }
    }
}
