import QuartzCore

/// An edge or a corner of a rectangle.
public enum NSRectAlignment: Int, Sendable {
    case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing

    var edges: NSDirectionalRectEdge {
        switch self {
        case .none: []
        case .top: .top
        case .topLeading: [.top, .leading]
        case .leading: .leading
        case .bottomLeading: [.bottom, .leading]
        case .bottom: .bottom
        case .bottomTrailing: [.bottom, .trailing]
        case .trailing: .trailing
        case .topTrailing: [.top, .trailing]
        }
    }
}

/// A point on a rectangle's outline, and an offset from it.
@preconcurrency @MainActor public final class NSCollectionLayoutAnchor: NSObject {
    public let edges: NSDirectionalRectEdge
    public private(set) var offset: CGPoint = .zero
    public private(set) var isFractionalOffset: Bool = false

    public init(edges: NSDirectionalRectEdge) {
        self.edges = edges
    }

    public convenience init(edges: NSDirectionalRectEdge, absoluteOffset: CGPoint) {
        self.init(edges: edges)
        offset = absoluteOffset
    }

    /// The offset is a share of the supplementary item's size.
    public convenience init(edges: NSDirectionalRectEdge, fractionalOffset: CGPoint) {
        self.init(edges: edges, absoluteOffset: fractionalOffset)
        isFractionalOffset = true
    }

    public var isAbsoluteOffset: Bool { !isFractionalOffset }

    /// From 0 at the top and leading edges to 1 at the others.
    var unitPoint: CGPoint {
        func share(_ start: NSDirectionalRectEdge, _ end: NSDirectionalRectEdge) -> CGFloat {
            edges.contains(start) == edges.contains(end) ? 0.5 : edges.contains(start) ? 0 : 1
        }
        return CGPoint(x: share(.leading, .trailing), y: share(.top, .bottom))
    }
}

/// A view attached to an item, such as a badge.
@preconcurrency @MainActor public class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
    public let elementKind: String
    public let containerAnchor: NSCollectionLayoutAnchor
    public var zIndex: Int = 1

    public init(layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor) {
        self.elementKind = elementKind
        self.containerAnchor = containerAnchor
        super.init(layoutSize: layoutSize)
    }

    func frame(on item: CGRect) -> CGRect {
        let size = layoutSize.resolved(in: item.size)
        var frame = CGRect(origin: item.origin, size: size)
        for axis in ScrollAxis.allCases {
            frame.origin[axis] += (item.size[axis] - size[axis]) * containerAnchor.unitPoint[axis]
            frame.origin[axis] += containerAnchor.offset[axis] * (containerAnchor.isFractionalOffset ? size[axis] : 1)
        }
        return frame.inset(by: UIEdgeInsets(leftToRight: contentInsets))
    }
}

/// A header, a footer or another view at the edge of a section or of the whole layout.
@preconcurrency @MainActor
public final class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
    public let alignment: NSRectAlignment
    public var extendsBoundary: Bool = true
    public var pinToVisibleBounds: Bool = false

    public init(
        layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint
    ) {
        self.alignment = alignment
        super.init(
            layoutSize: layoutSize, elementKind: elementKind,
            containerAnchor: NSCollectionLayoutAnchor(edges: alignment.edges, absoluteOffset: absoluteOffset))
        zIndex = 0
    }

    public convenience init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
        self.init(layoutSize: layoutSize, elementKind: elementKind, alignment: alignment, absoluteOffset: .zero)
    }

    public var offset: CGPoint { containerAnchor.offset }

    func boundary(in container: CGSize, margins: UIEdgeInsets, axis: ScrollAxis) -> SectionBoundary {
        let room = container.setting(axis.cross, to: container[axis.cross] - margins.total(along: axis.cross))
        return SectionBoundary(
            kind: elementKind, size: layoutSize.resolved(in: room), estimatedAxes: layoutSize.estimatedAxes,
            anchor: containerAnchor.unitPoint, margins: margins,
            contentInsets: UIEdgeInsets(leftToRight: contentInsets),
            offset: offset, extendsSection: extendsBoundary, isPinned: pinToVisibleBounds, zIndex: zIndex)
    }
}
