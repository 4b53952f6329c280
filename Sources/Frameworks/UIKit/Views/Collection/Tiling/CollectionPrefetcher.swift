import QuartzCore

/// Tells the app which items are about to scroll into view, and which of those no longer are.
@MainActor final class CollectionPrefetcher {
    private unowned let collection: UICollectionView
    private var lastOffset: CGPoint?
    private var requested: Set<IndexPath> = []

    init(collection: UICollectionView) {
        self.collection = collection
    }

    /// Forgets the requests, whose index paths a change has made meaningless.
    func reset() {
        lastOffset = nil
        requested = []
    }

    /// Looks one screen ahead.
    func update() {
        let bounds = collection.bounds
        guard let source = collection.prefetchDataSource, collection.isPrefetchingEnabled, bounds.origin != lastOffset
        else { return }
        let axis: ScrollAxis = collection.contentSize.width > bounds.width ? .horizontal : .vertical
        let direction: CGFloat = bounds.origin[axis] < lastOffset?[axis] ?? -.infinity ? -1 : 1
        let ahead = bounds.moved(by: axis.point(along: direction * bounds.size[axis], across: 0))
        let visible = collection.indexPathsForVisibleItems
        let cells = (collection.layout.layoutAttributesForElements(in: ahead) ?? []).filter { $0.element.kind == nil }
        let wanted = Set(cells.map(\.indexPath)).subtracting(visible)
        let added = wanted.subtracting(requested).sorted()
        let dropped = requested.subtracting(wanted).subtracting(visible).sorted()
        lastOffset = bounds.origin
        requested = wanted
        if !dropped.isEmpty { source.collectionView(collection, cancelPrefetchingForItemsAt: dropped) }
        if !added.isEmpty {
            source.collectionView(collection, prefetchItemsAt: direction > 0 ? added : added.reversed())
        }
    }
}
