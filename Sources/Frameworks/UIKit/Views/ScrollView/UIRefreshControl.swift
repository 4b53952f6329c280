import QuartzCore

/// A spinner above a scroll view's content that starts, and sends `.valueChanged`, when the content is pulled down.
@preconcurrency @MainActor open class UIRefreshControl: UIControl {
    private static let height: CGFloat = 60
    /// How far past its top the content must show for a refresh to start.
    private static let triggerDistance: CGFloat = 90
    private static let titleHeight: CGFloat = 16

    private let spinner: RefreshSpinner = RefreshSpinner()
    private let titleLabel: UILabel = UILabel()
    private weak var scrollView: UIScrollView?
    /// One pull starts one refresh, even if that ends while the finger is still down.
    private var isArmed: Bool = true

    open private(set) var isRefreshing: Bool = false

    open var attributedTitle: NSAttributedString? {
        didSet {
            titleLabel.attributedText = attributedTitle
            setNeedsLayout()
        }
    }

    /// What the control adds to its scroll view's top inset.
    var reservedHeight: CGFloat { isRefreshing ? Self.height : 0 }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
        isHidden = true
        tintColor = .secondaryLabel
        titleLabel.font = .systemFont(ofSize: 12)
        titleLabel.textColor = .secondaryLabel
        titleLabel.textAlignment = .center
        addSubview(spinner)
        addSubview(titleLabel)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open func beginRefreshing() {
        guard !isRefreshing else { return }
        isRefreshing = true
        spinner.isSpinning = true
        scrollView?.updateLimits()
        follow()
    }

    open func endRefreshing() {
        guard isRefreshing else { return }
        let offset = scrollView?.contentOffset
        isRefreshing = false
        spinner.isSpinning = false
        guard let scrollView, let offset else { return }
        scrollView.updateLimits()
        if scrollView.window != nil, scrollView.scroller.isIdle, scrollView.contentOffset != offset {
            // The content springs back from where it stood rather than jumping with the inset.
            scrollView.contentOffset = offset
            scrollView.scroller.settle()
        }
        follow()
    }

    /// Older apps add the control as a subview instead of setting `refreshControl`.
    open override func didMoveToSuperview() {
        super.didMoveToSuperview()
        if scrollView !== superview, scrollView?.refreshControl === self { scrollView?.refreshControl = nil }
        scrollView = superview as? UIScrollView
        if scrollView?.refreshControl !== self { scrollView?.refreshControl = self }
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let titleHeight = attributedTitle == nil ? 0 : Self.titleHeight
        spinner.center = CGPoint(x: bounds.midX, y: (Self.height - titleHeight) / 2)
        titleLabel.frame = CGRect(x: 0, y: Self.height - titleHeight, width: bounds.width, height: titleHeight)
    }

    /// Keeps the control in the gap above the content, and starts a refresh when the gap is wide enough.
    func follow() {
        guard let scrollView else { return }
        let top = scrollView.limits(along: .vertical).lowerBound + reservedHeight
        let pull = top - scrollView.contentOffset.y
        // The spinner lies above a large title, which the bar moves down with the content.
        let contentTop = -scrollView.contentInset.top - scrollView.collapsibleTopInset
        frame = CGRect(
            x: scrollView.contentOffset.x, y: contentTop - max(pull, Self.height), width: scrollView.bounds.width,
            height: Self.height)
        isHidden = pull < 1
        alpha = (0...1).nearest(to: pull / Self.height)
        spinner.progress = pull / Self.triggerDistance
        if !scrollView.isDragging { isArmed = true }
        guard pull >= Self.triggerDistance, scrollView.isDragging, isArmed, isEnabled, !isRefreshing else { return }
        isArmed = false
        beginRefreshing()
        sendActions(for: .valueChanged)
    }
}

extension UIRefreshControl: ElementDescribing {
    package func describe(_ element: inout Element) {
        guard isRefreshing else { return }
        element.role = .activityIndicator
        element.label = attributedTitle?.string
        element.isLeaf = true
    }
}
