import QuartzCore

/// A ring of spokes that turns while something is in progress.
@preconcurrency @MainActor
open class UIActivityIndicatorView: UIView, ElementDescribing {
    public enum Style: Int, Sendable {
        case whiteLarge, white, gray
        case medium = 100
        case large = 101

        var diameter: CGFloat { self == .large || self == .whiteLarge ? 37 : 20 }
        var color: UIColor { self == .white || self == .whiteLarge ? .white : .secondaryLabel }
    }

    /// From the brightest spoke backward, as a share of the colour's own opacity.
    private static let spokeAlphas: [CGFloat] = [1, 0.85, 0.7, 0.55, 0.4, 0.32, 0.32, 0.32]
    private static let turnDuration: TimeInterval = 0.8

    /// A spoke's width and length, as shares of the diameter.
    private static let spokeSize: CGSize = CGSize(width: 0.125, height: 0.325)

    private let ring: UIView = UIView()
    private var ownColor: UIColor?

    public private(set) var isAnimating: Bool = false

    open var style: Style {
        didSet {
            arrangeSpokes()
            invalidateIntrinsicContentSize()
        }
    }

    open var hidesWhenStopped: Bool = true {
        didSet { updateVisibility() }
    }

    open var color: UIColor! {
        get { ownColor ?? style.color }
        set {
            ownColor = newValue
            arrangeSpokes()
        }
    }

    public init(style: Style) {
        self.style = style
        super.init(frame: CGRect(x: 0, y: 0, width: style.diameter, height: style.diameter))
        installRing()
    }

    public override init(frame: CGRect) {
        style = .medium
        super.init(frame: frame)
        installRing()
    }

    public required init(coder: NSCoder) {
        stop("UIActivityIndicatorView cannot be read from an archive.")
    }

    open func startAnimating() {
        guard !isAnimating else { return }
        isAnimating = true
        updateVisibility()
        updateRotation()
    }

    open func stopAnimating() {
        isAnimating = false
        updateVisibility()
        updateRotation()
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: style.diameter, height: style.diameter) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        ring.center = CGPoint(x: bounds.midX, y: bounds.midY)
    }

    open override func didMoveToWindow() {
        super.didMoveToWindow()
        updateRotation()
    }

    package func describe(_ element: inout Element) {
        element.role = .activityIndicator
        element.value = isAnimating ? "1" : "0"
        element.isLeaf = true
    }

    private func installRing() {
        isUserInteractionEnabled = false
        setContentHuggingPriority(.defaultHigh, for: .horizontal)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
        addSubview(ring)
        for alpha in Self.spokeAlphas {
            let spoke = UIView()
            spoke.alpha = alpha
            ring.addSubview(spoke)
        }
        arrangeSpokes()
        updateVisibility()
    }

    private func arrangeSpokes() {
        let size = CGSize(width: style.diameter * Self.spokeSize.width, height: style.diameter * Self.spokeSize.height)
        for (index, spoke) in ring.subviews.enumerated() {
            let angle = -2 * CGFloat.pi * CGFloat(index) / CGFloat(Self.spokeAlphas.count)
            spoke.bounds = CGRect(origin: .zero, size: size)
            spoke.layer.cornerRadius = size.width / 2
            spoke.backgroundColor = color
            spoke.transform = CGAffineTransform(rotationAngle: angle).translatedBy(
                x: 0, y: (size.height - style.diameter) / 2)
        }
    }

    private func updateVisibility() {
        isHidden = hidesWhenStopped && !isAnimating
    }

    /// The ring jumps from spoke to spoke. Out of a window it stands still, and so asks for no frames.
    private func updateRotation() {
        ring.layer.removeAllAnimations()
        guard isAnimating, window != nil else { return }
        let count = Self.spokeAlphas.count
        let rotation = CAKeyframeAnimation(keyPath: "transform.rotation.z")
        rotation.values = (0..<count).map { 2 * CGFloat.pi * CGFloat($0) / CGFloat(count) }
        rotation.calculationMode = .discrete
        rotation.duration = Self.turnDuration
        rotation.repeatCount = .infinity
        ring.layer.add(rotation, forKey: "rotation")
    }
}
