import QuartzCore

/// Decides where a collection's cells, supplementary views and decorations go. Subclass it for a layout of your own.
@preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
    open private(set) weak var collectionView: UICollectionView?

    /// Whether `prepare()` has run since the last invalidation.
    var isPrepared: Bool = false
    private(set) var decorationClasses: [String: AnyClass] = [:]
    /// What was on or near the screen before the update in progress.
    var attributesBeforeUpdate: [CollectionElement: UICollectionViewLayoutAttributes] = [:]
    /// The sections of the built-in layouts; nil in others.
    var stack: SectionStack? { nil }

    public override init() {
        super.init()
    }

    public required init?(coder: NSCoder) {
        Unsupported.warn("UICollectionViewLayout.init(coder:)")
        return nil
    }

    open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }

    open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
        decorationClasses[elementKind] = viewClass
    }

    func attach(to collection: UICollectionView?) {
        collectionView = collection
        isPrepared = false
        stack?.isStale = true
    }

    // MARK: Geometry

    open func prepare() {}

    open var collectionViewContentSize: CGSize { prepared?.contentSize ?? .zero }

    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        prepared?.attributes(in: rect)
    }

    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        prepared?.attributes(of: .cell(indexPath))
    }

    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        prepared?.attributes(of: .supplementary(elementKind, indexPath))
    }

    open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        prepared?.attributes(of: .decoration(elementKind, indexPath))
    }

    /// Apps ask a built-in layout for its size straight after a reload.
    private var prepared: SectionStack? {
        guard let stack else { return nil }
        if !isPrepared { collectionView?.tiler.prepareLayout() }
        return stack
    }

    func attributes(of element: CollectionElement) -> UICollectionViewLayoutAttributes? {
        guard let kind = element.kind else { return layoutAttributesForItem(at: element.indexPath) }
        return element.category == .supplementaryView
            ? layoutAttributesForSupplementaryView(ofKind: kind, at: element.indexPath)
            : layoutAttributesForDecorationView(ofKind: kind, at: element.indexPath)
    }

    // MARK: Invalidation

    open func invalidateLayout() {
        invalidateLayout(with: UICollectionViewLayoutInvalidationContext())
    }

    open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        isPrepared = false
        if !context.keepsMetrics { stack?.isStale = true }
        if let measurement = context.measurement { stack?.record(measurement.size, for: measurement.element) }
        collectionView?.tiler.layoutDidInvalidate(with: context)
    }

    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
        let context = UICollectionViewLayoutInvalidationContext()
        context.keepsMetrics = true
        return context
    }

    open func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool {
        stack != nil && preferredAttributes.size != originalAttributes.size
    }

    open func invalidationContext(
        forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
        withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
        let context = UICollectionViewLayoutInvalidationContext()
        context.keepsMetrics = true
        context.measurement = (originalAttributes.element, preferredAttributes.size)
        return context
    }

    // MARK: Where scrolling rests

    open func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
        proposedContentOffset
    }

    /// `velocity` is in points a millisecond.
    open func targetContentOffset(
        forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
        proposedContentOffset
    }

    // MARK: Updates and changes of layout

    open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
    open func finalizeCollectionViewUpdates() {}
    open func prepareForTransition(from oldLayout: UICollectionViewLayout) {}
    open func prepareForTransition(to newLayout: UICollectionViewLayout) {}
    open func finalizeLayoutTransition() {}

    open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    {
        layoutAttributesForItem(at: itemIndexPath)?.faded()
    }

    open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes?
    {
        attributesBeforeUpdate[.cell(itemIndexPath)]?.faded()
    }

    open func initialLayoutAttributesForAppearingSupplementaryElement(
        ofKind elementKind: String, at elementIndexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        layoutAttributesForSupplementaryView(ofKind: elementKind, at: elementIndexPath)?.faded()
    }

    open func finalLayoutAttributesForDisappearingSupplementaryElement(
        ofKind elementKind: String, at elementIndexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        attributesBeforeUpdate[.supplementary(elementKind, elementIndexPath)]?.faded()
    }

    open func layoutAttributesForInteractivelyMovingItem(at indexPath: IndexPath, withTargetPosition position: CGPoint)
        -> UICollectionViewLayoutAttributes
    {
        let attributes =
            layoutAttributesForItem(at: indexPath)?.duplicate()
            ?? UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.center = position
        attributes.zIndex = .max
        attributes.carousel = nil
        return attributes
    }
}
