import QuartzCore

/// Wheels side by side, over the band that marks their chosen rows.
class WheelDrum: UIView {
    // Those of iOS 17, from memory.
    static let size: CGSize = CGSize(width: 320, height: 216)
    private static let bandInset: CGFloat = 9
    private static let bandRadius: CGFloat = 8
    private static let columnGap: CGFloat = 5
    private static let fontSize: CGFloat = 22

    private let band: UIView = UIView()

    /// The width that a wheel asks for; those that ask for none share what is left.
    var preferredWidth: (_ column: Int) -> CGFloat? = { _ in nil }

    var columns: [WheelColumn] = [] {
        didSet {
            for column in oldValue where !columns.contains(column) { column.removeFromSuperview() }
            for column in columns where column.superview == nil { addSubview(column) }
            setNeedsLayout()
        }
    }

    init() {
        super.init(frame: .zero)
        band.backgroundColor = .quaternarySystemFill
        band.layer.cornerRadius = Self.bandRadius
        addSubview(band)
    }

    required init?(coder: NSCoder) {
        nil
    }

    /// A label in the wheels' type, which is `spare` where that is one.
    static func label(_ text: String?, reusing spare: UIView?) -> UILabel {
        let label = spare as? WheelLabel ?? WheelLabel()
        label.text = text
        label.font = .systemFont(ofSize: fontSize)
        label.textColor = .label
        label.textAlignment = .center
        return label
    }

    /// Whether a row's view is the app's own, rather than a label made here.
    static func isCustom(_ view: UIView) -> Bool { !(view is WheelLabel) }

    override var intrinsicContentSize: CGSize { Self.size }

    override func layoutSubviews() {
        let height = (columns.map(\.rowHeight).max() ?? WheelColumn.rowHeight) + 2
        band.frame = bounds.insetBy(dx: Self.bandInset, dy: (bounds.height - height) / 2)
        let gaps = Self.columnGap * CGFloat(max(0, columns.count - 1))
        let asked = columns.indices.map(preferredWidth)
        let left = bounds.width - 2 * Self.bandInset - gaps - asked.compactMap { $0 }.reduce(0, +)
        let share = max(0, left) / CGFloat(max(1, asked.count { $0 == nil }))
        let widths = asked.map { $0 ?? share }
        var x = (bounds.width - widths.reduce(gaps, +)) / 2
        let isRightToLeft = effectiveUserInterfaceLayoutDirection == .rightToLeft
        for (column, width) in zip(columns, widths) {
            column.frame = CGRect(
                x: isRightToLeft ? bounds.width - x - width : x, y: 0, width: width, height: bounds.height)
            x += width + Self.columnGap
        }
    }
}

private final class WheelLabel: UILabel {}
