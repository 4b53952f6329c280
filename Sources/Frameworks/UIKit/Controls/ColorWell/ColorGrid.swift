import QuartzCore

/// A row of greys over twelve hues, each from dark to pale. A finger chooses the square that it is on.
final class ColorGrid: UIControl, ElementDescribing {
    static let columnCount: Int = hues.count
    static let rowCount: Int = shades.count + 1

    // Chosen by eye.
    private static let hues: [CGFloat] = [195, 218, 255, 283, 338, 6, 22, 37, 46, 58, 68, 98]
    private static let shades: [(saturation: CGFloat, brightness: CGFloat)] = [
        (1, 0.3), (1, 0.45), (1, 0.62), (1, 0.8), (1, 1), (0.78, 1), (0.58, 1), (0.38, 1), (0.18, 1),
    ]
    private static let cornerRadius: CGFloat = 8
    private static let markWidth: CGFloat = 3

    private static let colors: [RGBA] = (0..<columnCount * rowCount).map { index in
        let (row, column) = index.quotientAndRemainder(dividingBy: columnCount)
        guard row > 0 else {
            return UIColor(white: 1 - CGFloat(column) / CGFloat(columnCount - 1), alpha: 1).cgColor.rgba
        }
        let (saturation, brightness) = shades[row - 1]
        return UIColor(hue: hues[column] / 360, saturation: saturation, brightness: brightness, alpha: 1).cgColor.rgba
    }

    private let mark: UIView = UIView()

    /// Its opacity plays no part. A colour that is not in the grid marks no square.
    var color: RGBA = ColorGrid.colors[0] { didSet { setNeedsLayout() } }

    override init(frame: CGRect) {
        super.init(frame: frame)
        isOpaque = false
        contentMode = .redraw
        mark.isUserInteractionEnabled = false
        mark.layer.borderWidth = Self.markWidth
        mark.layer.cornerRadius = Self.markWidth
        addSubview(mark)
    }

    required init?(coder: NSCoder) {
        nil
    }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        UIBezierPath(roundedRect: bounds, cornerRadius: Self.cornerRadius).addClip()
        for (index, color) in Self.colors.enumerated() {
            context.setFillColor(CGColor(color))
            // Each square reaches under the next, so that no seam shows between them.
            context.fill(square(index).insetBy(dx: -0.5, dy: -0.5).offsetBy(dx: 0.5, dy: 0.5))
        }
    }

    override func layoutSubviews() {
        let index = Self.colors.firstIndex { candidate in
            abs(candidate.red - color.red) + abs(candidate.green - color.green) + abs(candidate.blue - color.blue)
                < 0.01
        }
        mark.isHidden = index == nil
        mark.frame = square(index ?? 0)
        mark.layer.borderColor = (index == 0 ? UIColor.gray : .white).cgColor
    }

    func describe(_ element: inout Element) {
        element.role = .picker
        element.label = BuiltInWord.colors.text
        element.isLeaf = true
    }

    override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        continueTracking(touch, with: event)
    }

    override func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        let location = touch.location(in: self)
        if let index = Self.colors.indices.first(where: { square($0).contains(location) }), Self.colors[index] != color
        {
            color = Self.colors[index]
            send(.valueChanged, with: event)
        }
        return true
    }

    /// A drag over the squares does not move the sheet.
    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { false }

    private func square(_ index: Int) -> CGRect {
        let (row, column) = index.quotientAndRemainder(dividingBy: Self.columnCount)
        let (width, height) = (bounds.width / CGFloat(Self.columnCount), bounds.height / CGFloat(Self.rowCount))
        return CGRect(x: CGFloat(column) * width, y: CGFloat(row) * height, width: width, height: height)
    }
}
