import QuartzCore

/// The refresh control's ring of spokes, which appear one by one during the pull and then chase each other.
final class RefreshSpinner: UIView {
    private static let spokeCount: Int = 8
    private static let spokeSize: CGSize = CGSize(width: 3.5, height: 10)
    /// From the middle of the ring to the middle of a spoke.
    private static let radius: CGFloat = 10
    private static let secondsPerTurn: TimeInterval = 0.8
    private static let faintestSpoke: CGFloat = 0.3

    private var ticker: FrameTicker?

    /// The fraction of the spokes that show while the ring is still.
    var progress: CGFloat = 0 {
        didSet { shadeSpokes() }
    }

    var isSpinning: Bool = false {
        didSet { updateTicker() }
    }

    override init(frame: CGRect) {
        super.init(frame: frame)
        for index in 0..<Self.spokeCount {
            let angle = 2 * CGFloat.pi * CGFloat(index) / CGFloat(Self.spokeCount)
            let spoke = UIView(frame: CGRect(origin: .zero, size: Self.spokeSize))
            spoke.center = CGPoint(x: Self.radius * sin(angle), y: -Self.radius * cos(angle))
            spoke.transform = CGAffineTransform(rotationAngle: angle)
            spoke.layer.cornerRadius = Self.spokeSize.width / 2
            addSubview(spoke)
        }
    }

    required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        tintColorDidChange()
        updateTicker()
    }

    override func tintColorDidChange() {
        super.tintColorDidChange()
        for spoke in subviews { spoke.backgroundColor = tintColor }
    }

    private func updateTicker() {
        ticker?.invalidate()
        ticker =
            isSpinning && window != nil ? FrameLoop.addTicker(.endless) { [weak self] _ in self?.shadeSpokes() } : nil
        shadeSpokes()
    }

    private func shadeSpokes() {
        let count = Self.spokeCount
        let turns = (AppClock.now / Self.secondsPerTurn).truncatingRemainder(dividingBy: 1)
        let brightest = Int(turns * Double(count))
        for (index, spoke) in subviews.enumerated() {
            let age = CGFloat((brightest - index + count) % count) / CGFloat(count)
            let revealed = (0...1).nearest(to: progress * CGFloat(count) - CGFloat(index))
            spoke.alpha = isSpinning ? max(1 - age, Self.faintestSpoke) : revealed
        }
    }
}
