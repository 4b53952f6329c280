import QuartzCore

/// A bar that fills as a task goes on.
@preconcurrency @MainActor
open class UIProgressView: UIView, ElementDescribing {
    public enum Style: Int, Sendable {
        case `default`
        /// Thinner, square and without a track, to lie along the edge of a bar.
        case bar

        var height: CGFloat { self == .bar ? 2.5 : 4 }
    }

    /// How long an animated change from empty to full takes.
    private static let fullDuration: TimeInterval = 1

    private let track: UIImageView = UIImageView()
    private let fill: UIImageView = UIImageView()
    private var range: BoundedValue<Float> = BoundedValue(maximum: 1) { didSet { setNeedsLayout() } }

    open var progressTintColor: UIColor? { didSet { setNeedsLayout() } }
    open var trackTintColor: UIColor? { didSet { setNeedsLayout() } }
    open var progressImage: UIImage? { didSet { setNeedsLayout() } }
    open var trackImage: UIImage? { didSet { setNeedsLayout() } }

    open var progressViewStyle: Style = .default {
        didSet {
            invalidateIntrinsicContentSize()
            setNeedsLayout()
        }
    }

    open var progress: Float {
        get { range.value }
        set { range.setValue(newValue) }
    }

    public override init(frame: CGRect) {
        super.init(frame: CGRect(origin: frame.origin, size: CGSize(width: frame.width, height: Style.default.height)))
        setContentHuggingPriority(.defaultHigh, for: .vertical)
        track.clipsToBounds = true
        addSubview(track)
        track.addSubview(fill)
    }

    public convenience init(progressViewStyle style: Style) {
        self.init(frame: .zero)
        progressViewStyle = style
        frame.size.height = style.height
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open func setProgress(_ progress: Float, animated: Bool) {
        let start = self.progress
        if animated { layoutIfNeeded() }
        self.progress = progress
        guard animated else { return }
        let duration = Self.fullDuration * Double(abs(self.progress - start))
        UIView.animate(along: .easeInOut(duration: duration)) { layoutIfNeeded() }
    }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: UIView.noIntrinsicMetric, height: progressViewStyle.height)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: progressViewStyle.height)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let isBar = progressViewStyle == .bar
        track.frame = bounds
        track.image = trackImage
        track.backgroundColor = trackImage == nil ? trackTintColor ?? (isBar ? nil : .systemFill) : nil
        track.layer.cornerRadius = isBar ? 0 : min(bounds.height, Style.default.height) / 2
        let edge: CGRectEdge = effectiveUserInterfaceLayoutDirection == .rightToLeft ? .maxXEdge : .minXEdge
        fill.frame = track.bounds.divided(atDistance: bounds.width * CGFloat(progress), from: edge).slice
        fill.image = progressImage
        fill.backgroundColor = progressImage == nil ? progressTintColor ?? tintColor : nil
        fill.layer.cornerRadius = track.layer.cornerRadius
    }

    package override func appearanceDidChange() {
        super.appearanceDidChange()
        setNeedsLayout()
    }

    package func describe(_ element: inout Element) {
        element.role = .progressIndicator
        element.value = "\(Int((progress * 100).rounded()))%"
        element.isLeaf = true
    }
}
