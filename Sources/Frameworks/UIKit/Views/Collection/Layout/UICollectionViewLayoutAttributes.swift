import QuartzCore

/// Where and how a layout wants one cell, supplementary view or decoration to be shown.
@preconcurrency @MainActor open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
    var element: CollectionElement = .cell(IndexPath(item: 0, section: 0))
    /// The directions in which the view may choose its own size.
    var estimatedAxes: [ScrollAxis] = ScrollAxis.allCases
    /// The section that the item scrolls in, across the collection's own direction.
    var carousel: Carousel?
    var listRole: ListRole?

    open var center: CGPoint = .zero
    open var size: CGSize = .zero
    open var transform3D: CATransform3D = CATransform3DIdentity
    open var alpha: CGFloat = 1
    open var zIndex: Int = 0
    open var isHidden: Bool = false

    public override init() {
        super.init()
    }

    public convenience init(forCellWith indexPath: IndexPath) {
        self.init()
        element = .cell(indexPath)
    }

    public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.init()
        element = .supplementary(elementKind, indexPath)
    }

    public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
        self.init()
        element = .decoration(decorationViewKind, indexPath)
    }

    open var representedElementCategory: UICollectionView.ElementCategory { element.category }
    open var representedElementKind: String? { element.kind }

    open var indexPath: IndexPath {
        get { element.indexPath }
        set { element.indexPath = newValue }
    }

    open var frame: CGRect {
        get {
            let centered = CGRect(x: -size.width / 2, y: -size.height / 2, width: size.width, height: size.height)
            return (transform3D == CATransform3DIdentity ? centered : centered.applying(transform)).moved(by: center)
        }
        set {
            size = newValue.size
            center = CGPoint(x: newValue.midX, y: newValue.midY)
        }
    }

    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: size) }
        set { size = newValue.size }
    }

    open var transform: CGAffineTransform {
        get { CATransform3DGetAffineTransform(transform3D) }
        set { transform3D = CATransform3DMakeAffineTransform(newValue) }
    }

    open func copy(with zone: NSZone? = nil) -> Any {
        let copy = instantiate(type(of: self))
        copy.element = element
        copy.estimatedAxes = estimatedAxes
        copy.carousel = carousel
        copy.listRole = listRole
        copy.center = center
        copy.size = size
        copy.transform3D = transform3D
        copy.alpha = alpha
        copy.zIndex = zIndex
        copy.isHidden = isHidden
        return copy
    }

    func duplicate() -> UICollectionViewLayoutAttributes {
        guard let copy = copy(with: nil) as? UICollectionViewLayoutAttributes else {
            stop("\(type(of: self)).copy(with:) must return layout attributes.")
        }
        return copy
    }

    /// A copy that is fully transparent, from and to which elements fade.
    func faded() -> UICollectionViewLayoutAttributes {
        let copy = duplicate()
        copy.alpha = 0
        return copy
    }

    /// A subclass has properties that only it can compare, so its attributes always count as changed.
    func looksTheSame(as other: UICollectionViewLayoutAttributes) -> Bool {
        type(of: self) == UICollectionViewLayoutAttributes.self && center == other.center && size == other.size
            && transform3D == other.transform3D && alpha == other.alpha && zIndex == other.zIndex
            && isHidden == other.isHidden && carousel == other.carousel && listRole == other.listRole
    }
}
