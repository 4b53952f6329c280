/// A column of a vertical grid, or a row of a horizontal one.
public struct GridItem: Sendable {
    public enum Size: Sendable {
        case fixed(CGFloat)
        case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
        /// As many as fit in the room of one flexible item.
        case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
    }

    public var size: Size
    /// The gap before the next item.
    public var spacing: CGFloat?
    public var alignment: Alignment?

    public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}

/// A column or row of a grid, once its breadth is known.
struct GridTrack {
    var start: CGFloat = 0
    /// Nil leaves the breadth to the view.
    let breadth: CGFloat?
    var alignment: Alignment?

    /// Fixed items take their room first, and the rest share what is left in order. With no room named, each has its least.
    static func tracks(for items: [GridItem], in room: CGFloat?) -> [GridTrack] {
        func gap(after item: GridItem) -> CGFloat { item.spacing ?? Boundary.standardGap }
        let fixed = items.compactMap { if case .fixed(let breadth) = $0.size { breadth } else { nil } }
        var remaining = (room ?? 0) - fixed.reduce(0, +) - items.dropLast().map(gap).reduce(0, +)
        var waiting = CGFloat(items.count - fixed.count)
        var tracks: [GridTrack] = []
        var start: CGFloat = 0
        for item in items {
            let share = max(0, remaining) / max(waiting, 1)
            let (count, breadth) = item.size.divide(share, gap: gap(after: item))
            for _ in 0..<count {
                tracks.append(GridTrack(start: start, breadth: breadth, alignment: item.alignment))
                start += breadth + gap(after: item)
            }
            if case .fixed = item.size { continue }
            remaining -= (breadth + gap(after: item)) * CGFloat(count) - gap(after: item)
            waiting -= 1
        }
        return tracks
    }
}

extension GridItem.Size {
    fileprivate func divide(_ room: CGFloat, gap: CGFloat) -> (count: Int, breadth: CGFloat) {
        switch self {
        case .fixed(let breadth):
            return (1, breadth)
        case .flexible(let minimum, let maximum):
            return (1, min(max(room, minimum), maximum))
        case .adaptive(let minimum, let maximum):
            let count = max(1, ((room + gap) / max(minimum + gap, 1)).rounded(.down))
            return (Int(count), min(room > 0 ? (room + gap) / count - gap : minimum, maximum))
        }
    }
}
