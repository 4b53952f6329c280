import QuartzCore

/// One choice in a segmented control. It only shows itself: the control follows the touches.
final class SegmentView: UIView, ElementDescribing {
    // Fitted to iOS 16.
    private static let fontSize: CGFloat = 13
    private static let padding: CGFloat = 10
    private static let leastPadding: CGFloat = 2
    private static let pressedAlpha: CGFloat = 0.2
    private static let disabledAlpha: CGFloat = 0.3

    var title: String?
    var image: UIImage?
    var action: UIAction?
    var isEnabled: Bool = true
    /// Zero leaves it to the control.
    var fixedWidth: CGFloat = 0
    /// Stands between this segment and the next.
    let divider: UIView = UIView(frame: .zero)

    private let label: UILabel = UILabel()
    private let imageView: UIImageView = UIImageView(frame: .zero)
    private var state: UIControl.State = .normal

    init(title: String?, image: UIImage?, action: UIAction? = nil) {
        self.title = title
        self.image = image
        self.action = action
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        label.textAlignment = .center
        imageView.contentMode = .center
        imageView.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: Self.fontSize, weight: .medium)
        divider.isUserInteractionEnabled = false
        divider.backgroundColor = .secondarySystemFill
        addSubview(label)
        addSubview(imageView)
    }

    required init?(coder: NSCoder) { nil }

    /// It allows for the heavier type of a selected segment, so that choosing one moves nothing.
    func naturalWidth(attributes: [NSAttributedString.Key: Any]) -> CGFloat {
        let font = attributes[.font] as? UIFont ?? .systemFont(ofSize: Self.fontSize, weight: .semibold)
        let text = TextBlock(title ?? "", font: font, traits: traitCollection).layout(width: nil)
        return ((image?.size.width ?? text.size.width) + 2 * Self.padding).rounded(.up)
    }

    func show(state: UIControl.State, attributes: [NSAttributedString.Key: Any]) {
        self.state = state
        let font = UIFont.systemFont(ofSize: Self.fontSize, weight: state.contains(.selected) ? .medium : .regular)
        label.setBarText(image == nil ? title : nil, attributes: attributes, font: font, color: .label)
        imageView.image = image
        imageView.tintColor = label.textColor
        alpha = state.contains(.disabled) ? Self.disabledAlpha : state == .highlighted ? Self.pressedAlpha : 1
        setNeedsLayout()
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        label.frame = bounds.insetBy(dx: min(Self.leastPadding, bounds.width / 2), dy: 0)
        imageView.frame = bounds
    }

    func describe(_ element: inout Element) {
        var picture = Element()
        imageView.describe(&picture)
        element.role = .button
        element.label = title ?? picture.label
        element.isLeaf = true
        if state.contains(.selected) { element.traits.insert(.selected) }
        if state.contains(.disabled) { element.traits.insert(.disabled) }
    }
}
