import QuartzCore

/// One channel of a colour: its name, a slider over the colours that it leads to, and its value as a number.
final class ChannelSlider: UIView {
    // Chosen by eye.
    static let height: CGFloat = titleHeight + trackHeight
    private static let titleHeight: CGFloat = 24
    private static let trackHeight: CGFloat = 35
    private static let readoutWidth: CGFloat = 64
    private static let gap: CGFloat = 12

    let channel: WritableKeyPath<RGBA, CGFloat>
    /// Called with the channel's new value, from 0 to 1.
    var onChange: (CGFloat) -> Void = { _ in }
    var onRelease: () -> Void = {}

    private let title: UILabel = UILabel()
    private let readout: UILabel = UILabel()
    private let track: UIView = UIView()
    private let gradient: CAGradientLayer = CAGradientLayer()
    private let slider: UISlider = UISlider()

    init(_ word: BuiltInWord, channel: WritableKeyPath<RGBA, CGFloat>) {
        self.channel = channel
        super.init(frame: .zero)
        title.text = word.text.uppercased()
        title.font = .systemFont(ofSize: 13, weight: .semibold)
        title.textColor = .secondaryLabel
        readout.font = .systemFont(ofSize: 17, weight: .semibold)
        readout.textAlignment = .center
        readout.backgroundColor = .tertiarySystemFill
        readout.layer.cornerRadius = 8
        track.backgroundColor = .systemFill
        track.layer.cornerRadius = Self.trackHeight / 2
        track.layer.addSublayer(gradient)
        gradient.startPoint = CGPoint(x: 0, y: 0.5)
        gradient.endPoint = CGPoint(x: 1, y: 0.5)
        slider.accessibilityLabel = word.text
        slider.semanticContentAttribute = .forceLeftToRight
        slider.minimumTrackTintColor = .clear
        slider.maximumTrackTintColor = .clear
        slider.addAction(UIAction { [weak self] _ in self?.report() }, for: .valueChanged)
        slider.addAction(UIAction { [weak self] _ in self?.onRelease() }, for: [.touchUpInside, .touchUpOutside])
        for label in [title, readout] { label.accessibilityElementsHidden = true }
        for view in [readout, track] { view.clipsToBounds = true }
        [title, track, slider, readout].forEach(addSubview)
    }

    required init?(coder: NSCoder) {
        nil
    }

    func show(_ color: RGBA) {
        let value = min(max(color[keyPath: channel], 0), 1)
        slider.value = Float(value)
        readout.text = channel == \.alpha ? "\(Int((value * 100).rounded()))%" : "\(Int((value * 255).rounded()))"
        slider.accessibilityValue = readout.text
        let ends = [0, 1].map { (end: CGFloat) -> CGColor in
            var color = color
            color.alpha = 1
            color[keyPath: channel] = end
            return CGColor(color)
        }
        withoutLayerAnimation { gradient.colors = ends }
    }

    override func layoutSubviews() {
        var rest = bounds
        title.frame = rest.take(Self.titleHeight, from: .minYEdge)
        var row = rest.take(Self.trackHeight, from: .minYEdge)
        readout.frame = row.take(Self.readoutWidth, from: .maxXEdge)
        track.frame = row.take(row.width - Self.gap, from: .minXEdge)
        slider.frame = track.frame.insetBy(dx: 3, dy: 0).offsetBy(dx: 0, dy: 0.5)
        withoutLayerAnimation { gradient.frame = track.bounds }
    }

    private func report() {
        onChange(CGFloat(slider.value))
    }

    private func withoutLayerAnimation(_ changes: () -> Void) {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        changes()
        CATransaction.commit()
    }
}
