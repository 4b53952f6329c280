import QuartzCore

/// Which of a page control's indicators are on show, and how large each is. No part of it looks at the others.
struct IndicatorRange: Equatable {
    /// The sizes of the indicators at an end beyond which there are more, from the outside in. Estimated.
    private static let edgeScales: [CGFloat] = [0.4, 0.7]

    private(set) var pages: Range<Int> = 0..<0
    private var total: Int = 0

    var isComplete: Bool { pages.count == total }

    /// Scrolls no further than it must to keep the current page among the indicators of full size.
    mutating func reveal(_ current: Int, of total: Int, capacity: Int) {
        self.total = total
        let count = min(total, max(capacity, 1))
        let margin = Self.shrunkenCount(among: count)
        let wanted = min(max(pages.lowerBound, current - (count - margin - 1)), current - margin)
        let start = min(max(wanted, 0), total - count)
        pages = start..<start + count
    }

    func scale(of page: Int) -> CGFloat {
        let fromStart = pages.lowerBound > 0 ? page - pages.lowerBound : Int.max
        let fromEnd = pages.upperBound < total ? pages.upperBound - 1 - page : Int.max
        let depth = max(min(fromStart, fromEnd), 0)
        return depth < Self.shrunkenCount(among: pages.count) ? Self.edgeScales[depth] : 1
    }

    private static func shrunkenCount(among count: Int) -> Int {
        min(edgeScales.count, max(count - 1, 0) / 2)
    }
}
