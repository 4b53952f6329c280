import QuartzCore

/// Animates a collection from what it showed when this was made to what its layout asks for now.
@MainActor final class CollectionTransition {
    private typealias Attributes = UICollectionViewLayoutAttributes
    private typealias Motion = (tile: CollectionTile, start: Attributes?, end: Attributes)

    private static let curve: TimingCurve = .easeInOut(duration: 0.3)

    private let collection: UICollectionView
    private let oldOffset: CGPoint
    /// What was on screen or within a screen of it, by the old numbering.
    private var before: [CollectionElement: Attributes] = [:]
    /// The same for those that survive, by the new numbering.
    private var origins: [CollectionElement: Attributes] = [:]
    private var removed: [(element: CollectionElement, tile: CollectionTile)] = []
    private var pushedOut: [(element: CollectionElement, tile: CollectionTile)] = []

    init(collection: UICollectionView) {
        self.collection = collection
        let bounds = collection.bounds
        oldOffset = bounds.origin
        if collection.layout.isPrepared, collection.layout.stack != nil {
            let nearby = collection.layout.stack?.attributes(in: bounds.insetBy(dx: -bounds.width, dy: -bounds.height))
            for attributes in nearby ?? [] { before[attributes.element] = attributes }
        }
        for (element, tile) in collection.tiler.tiles { before[element] = tile.attributes.duplicate() }
        origins = before
    }

    private var tiler: CollectionTiler { collection.tiler }
    private var layout: UICollectionViewLayout { collection.layout }

    /// Gives the views their new index paths, and sets aside those whose items are deleted or reloaded.
    func renumber(by change: TableChange) {
        func successor(of element: CollectionElement) -> CollectionElement? {
            if let section = element.section,
                change.isReloaded(element.kind == nil ? TableItem(element.indexPath) : .header(section))
            {
                return nil
            }
            return element.following(sections: change.newSection, items: change.newRow)
        }
        origins = [:]
        for (element, attributes) in before { if let next = successor(of: element) { origins[next] = attributes } }
        let tiles = tiler.tiles.sorted { $0.value.rank.lexicographicallyPrecedes($1.value.rank) }
        tiler.tiles = [:]
        for (element, tile) in tiles {
            if let next = successor(of: element) { tiler.tiles[next] = tile } else { removed.append((element, tile)) }
        }
        collection.carousels.follow(change)
    }

    func run(animated: Bool, finalize: () -> Void = {}, completion: @escaping (Bool) -> Void = { _ in }) {
        let frames = collection.carousels.views.values.map { (view: $0, center: $0.center) }
        layout.attributesBeforeUpdate = before
        defer { layout.attributesBeforeUpdate = [:] }
        UIView.performWithoutAnimation(layOutAnew)
        guard animated, collection.window != nil else {
            finalize()
            retireLeavers()
            AppClock.schedule(after: 0) { completion(true) }
            return
        }
        let motions = arrivals() + departures()
        let shift = CGPoint(x: collection.contentOffset.x - oldOffset.x, y: collection.contentOffset.y - oldOffset.y)
        UIView.performWithoutAnimation {
            for (view, center) in frames { view.center = CGPoint(x: center.x + shift.x, y: center.y + shift.y) }
            for motion in motions { if let start = motion.start { show(start, in: motion.tile, shift: shift) } }
        }
        UIView.animate(along: ViewAnimation.current?.curve ?? Self.curve) {
            for (view, _) in frames { if let frame = view.carousel?.frame { view.frame = frame } }
            for motion in motions { show(motion.end, in: motion.tile, shift: .zero) }
            finalize()
        } completion: { isFinished in
            self.retireLeavers()
            completion(isFinished)
        }
    }

    private func layOutAnew() {
        tiler.prepareLayout()
        let proposed = layout.targetContentOffset(forProposedContentOffset: collection.contentOffset)
        let target = collection.delegate?.collectionView(
            collection, targetContentOffsetForProposedContentOffset: proposed)
        collection.contentOffset = target ?? proposed
        tiler.layOut { [self] element, tile in
            // Self-sizing can bring a view in and push it out again before anyone has seen it.
            if origins[element] == nil { tiler.retire(element, tile) } else { pushedOut.append((element, tile)) }
        }
    }

    private func arrivals() -> [Motion] {
        let lifted = collection.mover.liftedAttributes?.element
        return tiler.tiles.filter { $0.key != lifted }.map { element, tile in
            (tile, origins[element] ?? entrance(of: element) ?? tile.attributes.faded(), tile.attributes)
        }
    }

    private func departures() -> [Motion] {
        for (_, tile) in removed + pushedOut { tile.view.isUserInteractionEnabled = false }
        let fading: [Motion] = removed.map { ($1, before[$0], exit(of: $0) ?? $1.attributes.faded()) }
        return fading + pushedOut.map { ($1, origins[$0], destination(of: $0) ?? $1.attributes.faded()) }
    }

    /// An app's layout need not expect questions about supplementary views that it no longer has.
    private func destination(of element: CollectionElement) -> Attributes? {
        element.kind == nil ? layout.attributes(of: element) : layout.stack?.attributes(of: element)
    }

    private func entrance(of element: CollectionElement) -> Attributes? {
        guard let kind = element.kind else {
            return layout.initialLayoutAttributesForAppearingItem(at: element.indexPath)
        }
        guard element.category == .supplementaryView else { return nil }
        return layout.initialLayoutAttributesForAppearingSupplementaryElement(ofKind: kind, at: element.indexPath)
    }

    private func exit(of element: CollectionElement) -> Attributes? {
        guard let kind = element.kind else {
            return layout.finalLayoutAttributesForDisappearingItem(at: element.indexPath)
        }
        guard element.category == .supplementaryView else { return nil }
        return layout.finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: kind, at: element.indexPath)
    }

    /// `shift` makes up for a jump of the content offset; a carousel makes up for it on behalf of its items.
    private func show(_ attributes: Attributes, in tile: CollectionTile, shift: CGPoint) {
        let carousel = (tile.view.superview as? CarouselView).flatMap { attributes.carousel ?? $0.carousel }
        tile.view.adopt(attributes, origin: carousel?.frame.origin ?? CGPoint(x: -shift.x, y: -shift.y))
        tile.view.layoutIfNeeded()
    }

    private func retireLeavers() {
        for (element, tile) in removed + pushedOut {
            tile.view.isUserInteractionEnabled = true
            tiler.retire(element, tile)
        }
    }
}
