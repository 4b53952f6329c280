import QuartzCore

/// The minus or the plus of a stepper. The stepper follows the touch; this only shows it.
final class StepperHalf: UIView, ElementDescribing {
    // Measured on iOS 16.
    private static let signLength: CGFloat = 41.0 / 3
    private static let signThickness: CGFloat = 1.5
    private static let disabledAlpha: CGFloat = 0.5

    /// 1 for the plus and -1 for the minus.
    let direction: Double
    var isEnabled: Bool = true { didSet { sign.alpha = isEnabled ? 1 : Self.disabledAlpha } }
    var isPressed: Bool = false { didSet { backgroundColor = isPressed ? .systemFill : nil } }
    /// Stands in place of the sign.
    var image: UIImage? { didSet { if image != oldValue { sign.image = image ?? standardSign } } }

    private let sign: UIImageView = UIImageView()

    init(direction: Double) {
        self.direction = direction
        super.init(frame: .zero)
        sign.image = standardSign
        sign.contentMode = .center
        sign.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        sign.accessibilityElementsHidden = true
        addSubview(sign)
    }

    required init?(coder: NSCoder) {
        nil
    }

    func describe(_ element: inout Element) {
        element.role = .button
        element.label = (direction > 0 ? BuiltInWord.increment : .decrement).text
        element.isLeaf = true
        if !isEnabled { element.traits.insert(.disabled) }
    }

    private var standardSign: UIImage {
        let (length, thickness) = (Self.signLength, Self.signThickness)
        let bar = CGRect(x: 0, y: (length - thickness) / 2, width: length, height: thickness)
        let stem = CGRect(x: bar.minY, y: 0, width: thickness, height: length)
        let image = UIGraphicsImageRenderer(size: CGSize(width: length, height: length)).image { _ in
            for stroke in direction > 0 ? [bar, stem] : [bar] {
                UIBezierPath(roundedRect: stroke, cornerRadius: thickness / 2).fill()
            }
        }
        return image.withTintColor(.label, renderingMode: .alwaysOriginal)
    }
}
