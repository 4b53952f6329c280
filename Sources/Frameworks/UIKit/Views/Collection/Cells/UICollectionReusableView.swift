import QuartzCore

/// A view that a collection shows for one element of its layout, and uses again for another once it scrolls away.
@preconcurrency @MainActor open class UICollectionReusableView: UIView {
    open internal(set) var reuseIdentifier: String?

    weak var collection: UICollectionView?

    public override init(frame: CGRect) {
        super.init(frame: frame)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open func prepareForReuse() {}

    /// Called once the view has taken on the standard attributes, for it to read those that a layout adds.
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let axes = layoutAttributes.estimatedAxes
        let fitted = systemLayoutSizeFitting(
            layoutAttributes.size,
            withHorizontalFittingPriority: axes.contains(.horizontal) ? .fittingSizeLevel : .required,
            verticalFittingPriority: axes.contains(.vertical) ? .fittingSizeLevel : .required)
        let preferred = layoutAttributes.duplicate()
        for axis in axes where fitted[axis] > 0 {
            preferred.frame.size = preferred.size.setting(axis, to: Self.coveringPixels(fitted[axis]))
        }
        return preferred
    }

    /// Rounds up, except for the error that arithmetic leaves in a length that is already whole pixels.
    private static func coveringPixels(_ length: CGFloat) -> CGFloat {
        let scale = System.configuration.device.scale
        return (length * scale - 0.01).rounded(.up) / scale
    }

    /// Has the collection measure the view again, if its size is estimated.
    open override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        collection?.tiler.remeasure(self)
    }

    /// Takes on attributes whose coordinates start at `origin`.
    func adopt(_ attributes: UICollectionViewLayoutAttributes, origin: CGPoint = .zero) {
        bounds.size = attributes.size
        center = CGPoint(x: attributes.center.x - origin.x, y: attributes.center.y - origin.y)
        if layer.transform != attributes.transform3D { layer.transform = attributes.transform3D }
        alpha = attributes.alpha
        isHidden = attributes.isHidden
        apply(attributes)
    }
}

/// Lets a registered class be made by its own `init(frame:)`, in the same way as a table's registered cells.
@_spi(Ringo) @MainActor open class _RegisteredReusableView: UICollectionReusableView {
    public required override init(frame: CGRect) {
        super.init(frame: frame)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }
}

extension UICollectionReusableView {
    static func instantiate(frame: CGRect) -> UICollectionReusableView {
        unsafeBitCast(self, to: _RegisteredReusableView.Type.self).init(frame: frame)
    }
}
