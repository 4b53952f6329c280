/// The parts of a display list that show in one rectangle, found from front to back so that little is painted twice.
struct PaintPlan {
    enum Step {
        case paint(DisplayItem.Content, in: PixelRect)
        /// The steps are back to front, and stay within the area.
        case group([Step], GroupEffect, area: PixelRect)
    }

    /// Cutting around something smaller, in pixels, or into more pieces than this, costs more than it saves.
    private static let smallestOccluder: Int = 4096
    private static let maximumPieceCount: Int = 24

    /// Back to front.
    private(set) var steps: [Step] = []
    /// What nothing opaque covers, as rectangles that do not overlap.
    private(set) var exposed: [PixelRect]

    /// `rect` must hold the whole of any backdrop that it touches.
    init(_ items: [DisplayItem], in rect: PixelRect) {
        exposed = [rect]
        steps = plan(items, in: rect).steps
    }

    private mutating func plan(_ items: [DisplayItem], in rect: PixelRect) -> (steps: [Step], area: PixelRect) {
        var steps: [Step] = []
        var painted = PixelRect.zero
        for item in items.reversed() where exposed.contains(where: item.area.intersects) {
            let area = item.area.intersection(rect)
            switch item.content {
            case .fill, .sprite:
                for piece in exposed where piece.intersects(area) {
                    steps.append(.paint(item.content, in: piece.intersection(area)))
                    painted = painted.union(piece.intersection(area))
                }
                if item.isOpaque, area.area >= Self.smallestOccluder, exposed.count < Self.maximumPieceCount {
                    cover(area)
                }
            case .backdrop:
                steps.append(.paint(item.content, in: area))
                painted = painted.union(area)
                expose(area)
            case .group(let children, let effect):
                let inner = plan(children, in: rect)
                steps.append(.group(inner.steps, effect, area: inner.area))
                painted = painted.union(inner.area)
                for partial in effect.partialAreas(within: inner.area) {
                    expose(partial)
                }
            }
        }
        return (steps.reversed(), painted)
    }

    private mutating func cover(_ area: PixelRect) {
        exposed = exposed.flatMap { $0.subtracting(area) }
    }

    private mutating func expose(_ area: PixelRect) {
        guard !exposed.contains(where: { $0.contains(area) }) else { return }
        cover(area)
        exposed.append(area)
    }
}

extension GroupEffect {
    /// The parts of a group's area in which what is behind it may show through.
    func partialAreas(within area: PixelRect) -> [PixelRect] {
        guard case .corners(let corners) = self else { return area.isEmpty ? [] : [area] }
        return corners.map { $0.area.intersection(area) }.filter { !$0.isEmpty }
    }
}
