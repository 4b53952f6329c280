import QuartzCore

/// Fills lines with as many items as fit, like words on a page.
@preconcurrency @MainActor open class UICollectionViewFlowLayout: UICollectionViewLayout {
    public enum SectionInsetReference: Int, Sendable {
        case fromContentInset, fromSafeArea, fromLayoutMargins
    }

    /// As an estimate: the items size themselves, starting from `itemSize`.
    public nonisolated static let automaticSize: CGSize = CGSize(
        width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

    private lazy var sections: SectionStack = SectionStack(layout: self)

    override var stack: SectionStack? { sections }

    open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
        didSet { if scrollDirection != oldValue { invalidateLayout() } }
    }

    open var itemSize: CGSize = CGSize(width: 50, height: 50) {
        didSet { if itemSize != oldValue { invalidateLayout() } }
    }

    open var estimatedItemSize: CGSize = .zero {
        didSet { if estimatedItemSize != oldValue { invalidateLayout() } }
    }

    open var minimumLineSpacing: CGFloat = 10 {
        didSet { if minimumLineSpacing != oldValue { invalidateLayout() } }
    }

    open var minimumInteritemSpacing: CGFloat = 10 {
        didSet { if minimumInteritemSpacing != oldValue { invalidateLayout() } }
    }

    open var headerReferenceSize: CGSize = .zero {
        didSet { if headerReferenceSize != oldValue { invalidateLayout() } }
    }

    open var footerReferenceSize: CGSize = .zero {
        didSet { if footerReferenceSize != oldValue { invalidateLayout() } }
    }

    open var sectionInset: UIEdgeInsets = .zero {
        didSet { if sectionInset != oldValue { invalidateLayout() } }
    }

    open var sectionInsetReference: SectionInsetReference = .fromContentInset {
        didSet { if sectionInsetReference != oldValue { invalidateLayout() } }
    }

    open var sectionHeadersPinToVisibleBounds: Bool = false {
        didSet { if sectionHeadersPinToVisibleBounds != oldValue { invalidateLayout() } }
    }

    open var sectionFootersPinToVisibleBounds: Bool = false {
        didSet { if sectionFootersPinToVisibleBounds != oldValue { invalidateLayout() } }
    }

    /// An item's size until it has been measured.
    var startingItemSize: CGSize {
        estimatedItemSize == .zero || estimatedItemSize == Self.automaticSize ? itemSize : estimatedItemSize
    }

    open override func prepare() {
        super.prepare()
        guard sections.isStale, let collection = collectionView else { return }
        let axis = scrollDirection.axis
        let breadth = max(
            collection.bounds.size[axis.cross] - collection.adjustedContentInset.total(along: axis.cross), 0)
        let built = (0..<collection.numberOfSections).map { makeSection($0, in: collection, breadth: breadth) }
        sections.replace(built, axis: axis, breadth: breadth)
    }

    private func makeSection(_ section: Int, in collection: UICollectionView, breadth: CGFloat) -> StackedSection {
        let axis = scrollDirection.axis
        let delegate = collection.delegate as? any UICollectionViewDelegateFlowLayout
        let count = collection.numberOfItems(inSection: section)
        var insets = delegate?.collectionView(collection, layout: self, insetForSectionAt: section) ?? sectionInset
        if sectionInsetReference != .fromContentInset {
            let margins = sectionInsetReference == .fromSafeArea ? collection.safeAreaInsets : collection.layoutMargins
            insets = insets.widened(across: axis, to: margins, beyond: collection.adjustedContentInset)
        }
        let spacing = (
            line: delegate?.collectionView(collection, layout: self, minimumLineSpacingForSectionAt: section)
                ?? minimumLineSpacing,
            item: delegate?.collectionView(collection, layout: self, minimumInteritemSpacingForSectionAt: section)
                ?? minimumInteritemSpacing
        )
        let body = FlowLines(
            sizes: itemSizes(inSection: section, of: collection), axis: axis,
            breadth: breadth - insets.total(along: axis.cross), spacing: spacing,
            isEstimated: estimatedItemSize != .zero)
        let header =
            delegate?.collectionView(collection, layout: self, referenceSizeForHeaderInSection: section)
            ?? headerReferenceSize
        let footer =
            delegate?.collectionView(collection, layout: self, referenceSizeForFooterInSection: section)
            ?? footerReferenceSize
        let boundaries = [
            SectionBoundary(
                kind: UICollectionView.elementKindSectionHeader, size: header.setting(axis.cross, to: breadth),
                anchor: .zero, isPinned: sectionHeadersPinToVisibleBounds),
            SectionBoundary(
                kind: UICollectionView.elementKindSectionFooter, size: footer.setting(axis.cross, to: breadth),
                anchor: axis.point(along: 1, across: 0), isPinned: sectionFootersPinToVisibleBounds),
        ]
        return StackedSection(
            body: body, itemCount: count, insets: insets, boundaries: boundaries.filter { $0.size[axis] > 0 })
    }

    private func itemSizes(inSection section: Int, of collection: UICollectionView) -> [CGSize] {
        let delegate = collection.delegate as? any UICollectionViewDelegateFlowLayout
        let standard = startingItemSize
        let mover = collection.mover
        return (0..<collection.numberOfItems(inSection: section)).map { item in
            let size =
                delegate?.collectionView(
                    collection, layout: self,
                    sizeForItemAt: mover.dataIndexPath(for: IndexPath(item: item, section: section))) ?? standard
            guard size.width >= 0, size.height >= 0, size.width.isFinite, size.height.isFinite else {
                stop(
                    "A flow layout's sizes must be finite and not negative, but item \(item) of section \(section) is \(size.width) by \(size.height)."
                )
            }
            return size
        }
    }
}
