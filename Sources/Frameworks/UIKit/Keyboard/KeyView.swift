import QuartzCore

/// One key. It only shows a face: the keyboard follows the touches.
final class KeyView: UIView, ElementDescribing {
    // Fitted to iOS 18.
    nonisolated static let characterFont: UIFont = .systemFont(ofSize: 23)
    nonisolated static let wordFont: UIFont = .systemFont(ofSize: 16)

    struct Face: Equatable {
        var title: String
        /// Shown in place of the title, which then only names the key.
        var glyph: Glyph?
        var font: UIFont = KeyView.wordFont
        var fill: UIColor? = .functionKey
        var ink: UIColor = .label
        var isEnabled: Bool = true
        var isSelected: Bool = false
    }

    let action: KeyAction
    private let cap: UIView = UIView(frame: .zero)
    private let edge: UIView = UIView(frame: .zero)
    private let label: UILabel = UILabel()
    private let imageView: UIImageView = UIImageView(frame: .zero)

    var face: Face = Face(title: "") { didSet { if face != oldValue { showFace() } } }
    var isPressed: Bool = false { didSet { showFace() } }

    init(action: KeyAction, cornerRadius: CGFloat) {
        self.action = action
        super.init(frame: .zero)
        isUserInteractionEnabled = false
        label.textAlignment = .center
        imageView.contentMode = .center
        cap.layer.cornerRadius = cornerRadius
        edge.layer.cornerRadius = cornerRadius
        for view in [edge, cap, label, imageView] {
            addSubview(view)
        }
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        cap.frame = bounds
        edge.frame = bounds.offsetBy(dx: 0, dy: 1)
        imageView.frame = bounds
        // Small letters are raised so that they, and not capitals, look centred.
        let isSmallLetter = face.title.count == 1 && face.title.first?.isLowercase == true
        label.frame = bounds.offsetBy(dx: 0, dy: isSmallLetter ? -2 : 0)
    }

    func describe(_ element: inout Element) {
        element.role = .button
        element.label = face.title
        element.isLeaf = true
        if !face.isEnabled { element.traits.insert(.disabled) }
        if face.isSelected { element.traits.insert(.selected) }
    }

    private func showFace() {
        let pressedFill: UIColor = face.fill == .characterKey ? .functionKey : .characterKey
        cap.backgroundColor = isPressed ? pressedFill : face.fill
        edge.backgroundColor = face.fill == nil ? nil : .keyShadow
        label.text = face.glyph == nil ? face.title : nil
        label.font = face.font
        label.textColor = isPressed ? .label : face.ink
        imageView.image = face.glyph.map(UIImage.glyph)
        imageView.tintColor = label.textColor
        setNeedsLayout()
    }
}
