import QuartzCore

/// A view on screen, and the attributes that it shows.
@MainActor final class CollectionTile {
    let view: UICollectionReusableView
    var attributes: UICollectionViewLayoutAttributes
    var needsMeasuring: Bool = true

    init(view: UICollectionReusableView, attributes: UICollectionViewLayoutAttributes) {
        self.view = view
        self.attributes = attributes
    }

    /// Orders views from back to front. Those of one depth are in reading order, which assistive technology follows.
    var rank: [Int] {
        let element = attributes.element
        guard let section = element.section else { return [attributes.zIndex, -1] }
        switch element.category {
        case .decorationView: return [attributes.zIndex, -2, section]
        case .cell: return [attributes.zIndex, section, element.indexPath.item]
        case .supplementaryView:
            let isFooter = element.kind == UICollectionView.elementKindSectionFooter
            return [attributes.zIndex, section, isFooter ? .max : element.indexPath.item - 1]
        }
    }
}

extension UICollectionView {
    /// Puts the tiles' views, and the scroll views that hold some of them, in order behind any other subviews.
    func sortSubviews(of tiles: some Sequence<CollectionTile>) {
        let ranked: [(rank: [Int], view: UIView)] =
            tiles.map { ($0.rank, $0.view) } + carousels.views.map { ([0, $0.key, 0], $0.value) }
        let views = ranked.sorted { $0.rank.lexicographicallyPrecedes($1.rank) }.map(\.view)
        for parent in [self as UIView] + carousels.views.values.map({ $0 as UIView }) {
            let own = ([backgroundView].compactMap { $0 } + views).filter { $0.superview === parent }
            for (index, view) in own.enumerated() where parent.subviews[index] !== view {
                parent.insertSubview(view, at: index)
            }
        }
    }
}
