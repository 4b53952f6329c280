import QuartzCore

/// Says why a layout is out of date, and how the content should shift to make up for it.
@preconcurrency @MainActor open class UICollectionViewLayoutInvalidationContext: NSObject {
    open internal(set) var invalidateEverything: Bool = false
    open internal(set) var invalidateDataSourceCounts: Bool = false
    open var contentOffsetAdjustment: CGPoint = .zero

    /// Whether sizes and counts stand, apart from `measurement`, so that nothing has to be asked for again.
    var keepsMetrics: Bool = false
    var measurement: (element: CollectionElement, size: CGSize)?
}
