import QuartzCore

/// A swatch in a rainbow ring, which opens the colour picker.
@preconcurrency @MainActor
open class UIColorWell: UIControl, ElementDescribing {
    // Measured on iOS 16.
    private static let diameter: CGFloat = 28
    private static let ringWidth: CGFloat = 3
    private static let swatchDiameter: CGFloat = 18
    /// Clockwise from the top.
    private static let ringHues: [CGFloat] = [58, 30, 0, 305, 260, 205, 150, 95, 58]

    /// Passes the picker's choices on, so that the well need not publish a delegate's methods.
    private final class Listener: NSObject, UIColorPickerViewControllerDelegate {
        weak var well: UIColorWell?

        func colorPickerViewControllerDidSelectColor(_ viewController: UIColorPickerViewController) {
            well?.selectedColor = viewController.selectedColor
            well?.sendActions(for: .valueChanged)
        }
    }

    private let listener: Listener = Listener()
    private weak var picker: UIColorPickerViewController?

    /// The title of the picker.
    open var title: String?
    open var supportsAlpha: Bool = true

    open var selectedColor: UIColor? {
        didSet {
            setNeedsDisplay()
            if let selectedColor { picker?.selectedColor = selectedColor }
        }
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        listener.well = self
        isOpaque = false
        contentMode = .redraw
        setContentHuggingPriority(.defaultHigh, for: .horizontal)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.diameter, height: Self.diameter) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func draw(_ rect: CGRect) {
        let colors = Self.ringHues.map { UIColor(hue: $0 / 360, saturation: 0.72, brightness: 0.91, alpha: 1).cgColor }
        guard let context = UIGraphicsGetCurrentContext(),
            let rainbow = CGGradient(colors: colors.map(\.rgba), locations: nil)
        else { return }
        context.setAlpha(isEnabled && !isHighlighted ? 1 : 0.5)
        if let selectedColor {
            context.setFillColor(selectedColor.cgColor(for: traitCollection, tint: tintColor))
            context.fillEllipse(in: circle(Self.swatchDiameter))
            context.addEllipse(in: circle(Self.diameter - 2 * Self.ringWidth))
        }
        context.addEllipse(in: circle(Self.diameter))
        context.clip(using: .evenOdd)
        context.drawConicGradient(rainbow, center: CGPoint(x: bounds.midX, y: bounds.midY), angle: -.pi / 2)
    }

    package override var primaryEvent: Event { .valueChanged }

    package override func stateDidChange() {
        setNeedsDisplay()
    }

    package func describe(_ element: inout Element) {
        element.role = .button
        element.label = title ?? BuiltInWord.colors.text
        element.isLeaf = true
        if !isEnabled { element.traits.insert(.disabled) }
    }

    override func willSend(_ events: Event) {
        guard events.contains(.touchUpInside), let root = window?.rootViewController else { return }
        let picker = UIColorPickerViewController()
        picker.title = title ?? accessibilityLabel
        picker.supportsAlpha = supportsAlpha
        picker.selectedColor = selectedColor ?? picker.selectedColor
        picker.delegate = listener
        self.picker = picker
        root.frontmostPresented.present(picker, animated: true)
    }

    private func circle(_ diameter: CGFloat) -> CGRect {
        CGRect(x: bounds.midX - diameter / 2, y: bounds.midY - diameter / 2, width: diameter, height: diameter)
    }
}
