import QuartzCore

/// The items of one section of a built-in layout, in coordinates that start at the first of them.
@MainActor protocol SectionBody: AnyObject {
    var size: CGSize { get }
    func slot(ofItem item: Int) -> ItemSlot
    /// The items that meet `rect`, and perhaps some of their neighbours.
    func slots(near rect: CGRect) -> [ItemSlot]
    /// Takes in the size that an item chose for itself.
    func record(_ size: CGSize, forItem item: Int)
}

/// The place of one item.
struct ItemSlot {
    var item: Int
    var frame: CGRect
    var estimatedAxes: [ScrollAxis] = []
    var badges: [NSCollectionLayoutSupplementaryItem] = []
}

/// A header, a footer or another view at the edge of a section or of the whole layout.
struct SectionBoundary {
    var kind: String
    var size: CGSize
    var estimatedAxes: [ScrollAxis] = []
    /// The place on the section's outline: 0 at the top or left, 1 at the bottom or right.
    var anchor: CGPoint
    /// What it keeps clear at the section's sides.
    var margins: UIEdgeInsets = .zero
    var contentInsets: UIEdgeInsets = .zero
    var offset: CGPoint = .zero
    var extendsSection: Bool = true
    var isPinned: Bool = false
    var zIndex: Int = 0

    /// Its frame in `area`, held inside `viewport` for as long as the area lasts if it is pinned.
    func frame(in area: CGRect, axis: ScrollAxis, viewport: CGRect?) -> CGRect {
        let room = area.size[axis.cross] - margins.total(along: axis.cross) - size[axis.cross]
        let across = margins.start(along: axis.cross) + room * anchor[axis.cross]
        let travel = max(area.size[axis] - size[axis], 0)
        var along = travel * anchor[axis]
        if isPinned, let viewport {
            let first = viewport.origin[axis] - area.origin[axis]
            let last = first + viewport.size[axis] - size[axis]
            along = (0...travel).nearest(to: anchor[axis] < 1 ? max(along, first) : min(along, last))
        }
        return CGRect(origin: axis.point(along: along, across: across), size: size)
            .moved(by: area.origin).moved(by: offset).inset(by: contentInsets)
    }
}

extension [SectionBoundary] {
    /// The room that they take at the start (0) or the end (1) of `axis`.
    func length(at end: CGFloat, along axis: ScrollAxis) -> CGFloat {
        reduce(0) { $1.extendsSection && $1.anchor[axis] == end ? Swift.max($0, $1.size[axis]) : $0 }
    }

    mutating func record(_ size: CGSize, forKind kind: String) {
        guard let index = firstIndex(where: { $0.kind == kind }) else { return }
        for axis in self[index].estimatedAxes {
            let length = size[axis] + self[index].contentInsets.total(along: axis)
            self[index].size = self[index].size.setting(axis, to: length)
        }
    }
}

/// One section of a built-in layout: its items and what surrounds them.
@MainActor struct StackedSection {
    var body: any SectionBody
    var itemCount: Int
    var insets: UIEdgeInsets
    var boundaries: [SectionBoundary] = []
    var decorations: [NSCollectionLayoutDecorationItem] = []
    var scrolling: Carousel.Behavior?
    var list: ListSection?

    func bodyOrigin(along axis: ScrollAxis) -> CGPoint {
        axis.point(
            along: boundaries.length(at: 0, along: axis) + insets.start(along: axis),
            across: insets.start(along: axis.cross))
    }

    func length(along axis: ScrollAxis) -> CGFloat {
        bodyOrigin(along: axis)[axis] + body.size[axis] + insets.end(along: axis)
            + boundaries.length(at: 1, along: axis)
    }
}
