import QuartzCore

/// The size of an item and the room around it.
@preconcurrency @MainActor public class NSCollectionLayoutItem: NSObject {
    public let layoutSize: NSCollectionLayoutSize
    public var contentInsets: NSDirectionalEdgeInsets = .zero
    public var edgeSpacing: NSCollectionLayoutEdgeSpacing?
    public private(set) var supplementaryItems: [NSCollectionLayoutSupplementaryItem] = []

    public init(layoutSize: NSCollectionLayoutSize) {
        self.layoutSize = layoutSize
    }

    public convenience init(
        layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem]
    ) {
        self.init(layoutSize: layoutSize)
        self.supplementaryItems = supplementaryItems
    }

    /// The edge spacing before and after it.
    func gaps(along axis: ScrollAxis) -> [NSCollectionLayoutSpacing?] {
        axis == .horizontal ? [edgeSpacing?.leading, edgeSpacing?.trailing] : [edgeSpacing?.top, edgeSpacing?.bottom]
    }

    func totalGap(along axis: ScrollAxis) -> CGFloat {
        edgeSpacing == nil ? 0 : gaps(along: axis).reduce(0) { $0 + ($1?.spacing ?? 0) }
    }
}

/// A row or a column of items and other groups.
@preconcurrency @MainActor public final class NSCollectionLayoutGroup: NSCollectionLayoutItem {
    /// How many times the subitems are used.
    enum Filling {
        case asManyAsFit
        case repeating(Int)
        /// They share the group equally, whatever their own size.
        case dividing(Int)
    }

    public let subitems: [NSCollectionLayoutItem]
    public var interItemSpacing: NSCollectionLayoutSpacing?
    let axis: ScrollAxis
    let filling: Filling

    private init(
        _ axis: ScrollAxis, _ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], _ filling: Filling
    ) {
        guard !subitems.isEmpty else { stop("A layout group needs at least one subitem.") }
        switch filling {
        case .repeating(let count) where count < 1, .dividing(let count) where count < 1:
            stop("A layout group's count must be at least 1, not \(count).")
        default: break
        }
        self.axis = axis
        self.subitems = subitems
        self.filling = filling
        super.init(layoutSize: size)
    }

    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
        Self(.horizontal, layoutSize, subitems, .asManyAsFit)
    }

    public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
        -> Self
    {
        Self(.horizontal, layoutSize, [subitem], .dividing(count))
    }

    public static func horizontal(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> Self {
        Self(.horizontal, layoutSize, [subitem], .repeating(count))
    }

    public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
        Self(.vertical, layoutSize, subitems, .asManyAsFit)
    }

    public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self
    {
        Self(.vertical, layoutSize, [subitem], .dividing(count))
    }

    public static func vertical(
        layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
    ) -> Self {
        Self(.vertical, layoutSize, [subitem], .repeating(count))
    }

    /// Whether the number of items that fit depends on the sizes that they choose.
    var hasVaryingCapacity: Bool {
        if subitems.contains(where: { ($0 as? NSCollectionLayoutGroup)?.hasVaryingCapacity == true }) { return true }
        guard case .asManyAsFit = filling, !layoutSize.estimatedAxes.contains(axis) else { return false }
        return subitems.contains { $0.layoutSize.estimatedAxes.contains(axis) }
    }
}

/// A view behind a whole section.
@preconcurrency @MainActor public final class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
    public let elementKind: String
    public var zIndex: Int = 0

    private init(elementKind: String) {
        self.elementKind = elementKind
        super.init(
            layoutSize: NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    }

    public static func background(elementKind: String) -> Self { Self(elementKind: elementKind) }
}
