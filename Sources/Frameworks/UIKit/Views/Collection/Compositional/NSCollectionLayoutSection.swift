import QuartzCore

/// How a section scrolls across the direction of its collection.
public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

/// What a section's sides are measured from.
public enum UIContentInsetsReference: Int, Sendable {
    case automatic, none, safeArea, layoutMargins
}

/// An item on screen, whose look a section's handler may change.
@preconcurrency @MainActor public protocol NSCollectionLayoutVisibleItem: NSObjectProtocol {
    var alpha: CGFloat { get set }
    var zIndex: Int { get set }
    var isHidden: Bool { get set }
    var center: CGPoint { get set }
    var transform: CGAffineTransform { get set }
    var transform3D: CATransform3D { get set }
    var indexPath: IndexPath { get }
    var frame: CGRect { get }
    var bounds: CGRect { get }
    var representedElementCategory: UICollectionView.ElementCategory { get }
    var representedElementKind: String? { get }
}

extension UICollectionViewLayoutAttributes: NSCollectionLayoutVisibleItem {}

public typealias NSCollectionLayoutSectionVisibleItemsInvalidationHandler = (
    [any NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment
) -> Void

/// A section of a compositional layout: one group, repeated until the items run out, and what surrounds it.
@preconcurrency @MainActor public final class NSCollectionLayoutSection: NSObject {
    public var contentInsets: NSDirectionalEdgeInsets = .zero
    public var contentInsetsReference: UIContentInsetsReference = .automatic
    public var interGroupSpacing: CGFloat = 0
    public var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
    public var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    public var decorationItems: [NSCollectionLayoutDecorationItem] = []
    public var supplementariesFollowContentInsets: Bool = true
    public var visibleItemsInvalidationHandler: NSCollectionLayoutSectionVisibleItemsInvalidationHandler?

    let group: NSCollectionLayoutGroup
    var list: ListSection?

    public init(group: NSCollectionLayoutGroup) {
        self.group = group
    }

    /// `margins` is what the section keeps clear at the sides of `container` before its own insets.
    func stacked(count: Int, in container: CGSize, margins: UIEdgeInsets, axis: ScrollAxis) -> StackedSection {
        let own = UIEdgeInsets(leftToRight: contentInsets)
        var insets = own.widened(across: axis, to: margins, beyond: .zero)
        let boundaries = boundarySupplementaryItems.map {
            $0.boundary(in: container, margins: supplementariesFollowContentInsets ? insets : margins, axis: axis)
        }
        let isCarousel = orthogonalScrollingBehavior != .none
        if !isCarousel, visibleItemsInvalidationHandler != nil {
            Unsupported.warn("NSCollectionLayoutSection.visibleItemsInvalidationHandler without orthogonal scrolling")
        }
        // A carousel's groups are sized by the whole viewport: its insets only pad the ends of what scrolls.
        let taken = (isCarousel ? margins : insets).total(along: axis.cross)
        let room = container.setting(axis.cross, to: max(container[axis.cross] - taken, 0))
        let body = GroupRun(
            group: group, count: count, container: room, axis: isCarousel ? axis.cross : axis,
            spacing: interGroupSpacing)
        if orthogonalScrollingBehavior == .groupPagingCentered {
            let side = (container[axis.cross] - body.pitch + interGroupSpacing) / 2
            if axis == .vertical {
                (insets.left, insets.right) = (side, side)
            } else {
                (insets.top, insets.bottom) = (side, side)
            }
        }
        return StackedSection(
            body: body, itemCount: count, insets: insets, boundaries: boundaries, decorations: decorationItems,
            scrolling: isCarousel ? Carousel.Behavior(definition: self, pitch: body.pitch) : nil, list: list)
    }
}
