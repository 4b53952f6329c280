import QuartzCore

/// The labels and image view of the four built-in cell styles. Each is made when the app first asks for it.
@MainActor final class CellLabels {
    /// Measured on iOS 16: from the image to the text, and between the lines of a subtitle cell with room to spare.
    private static let imageGap: CGFloat = 15
    private static let spreadLineGap: CGFloat = 8 / 3
    private static let spreadRowHeight: CGFloat = 55
    private static let subtitlePadding: CGFloat = 5.8
    private static let sideBySideGap: CGFloat = 6
    private static let leftDetailWidth: CGFloat = 91

    private unowned let cell: UITableViewCell
    let style: UITableViewCell.CellStyle
    private var text: UILabel?
    private var detail: UILabel?
    private var image: UIImageView?
    /// The labels that wrap only because the text size is an accessibility one.
    private var wrapped: [UILabel] = []

    init(cell: UITableViewCell, style: UITableViewCell.CellStyle) {
        self.cell = cell
        self.style = style
    }

    var textLabel: UILabel {
        if let text { return text }
        let label = style == .value2 ? makeLabel(.footnote, color: .tintColor) : makeLabel(.body, color: .label)
        text = label
        // Subview order is reading order, whichever label the app asked for first.
        if let detail { cell.contentView.insertSubview(label, belowSubview: detail) }
        return label
    }

    var detailTextLabel: UILabel? {
        if let detail { return detail }
        switch style {
        case .default: return nil
        case .subtitle: detail = makeLabel(.caption1, color: .label)
        case .value1: detail = makeLabel(.body, color: .secondaryLabel)
        case .value2: detail = makeLabel(.footnote, color: .label)
        }
        return detail
    }

    var imageView: UIImageView? {
        if image == nil, style != .value2 {
            let view = CellImageView(frame: .zero)
            view.accessibilityElementsHidden = true
            view.preferredSymbolConfiguration = UIImage.SymbolConfiguration(textStyle: .body, scale: .large)
            cell.contentView.addSubview(view)
            image = view
        }
        return image
    }

    func height(forWidth width: CGFloat) -> CGFloat {
        makeLayout().frames(width: width, height: nil).height
    }

    /// Returns where the text starts in the content view.
    func layOut() -> CGFloat {
        let size = cell.contentView.bounds.size
        var layout = makeLayout()
        if size.height >= Self.spreadRowHeight { layout.lineGap = Self.spreadLineGap }
        return layout.apply(in: cell.contentView, size: size)
    }

    private func makeLayout() -> RowContentLayout {
        let isLarge = cell.traitCollection.preferredContentSizeCategory.isAccessibilityCategory
        wrapLabels(isLarge)
        var insets = cell.contentInsets
        if style == .subtitle, detail?.text?.isEmpty == false {
            insets.top = cell.metrics.scaled(Self.subtitlePadding, like: .body)
            insets.bottom = insets.top
        }
        let arrangement: RowContentLayout.Arrangement =
            style == .value1 && !isLarge
            ? .sideBySide : style == .value2 && !isLarge ? .leftDetail(width: Self.leftDetailWidth) : .stacked
        return RowContentLayout(
            text: text, secondary: detail, imageView: image, imageSize: image?.shownImage?.size ?? .zero,
            arrangement: arrangement, insets: insets, imageGap: Self.imageGap, columnGap: Self.sideBySideGap,
            shrinksImage: true)
    }

    private func wrapLabels(_ wraps: Bool) {
        if wraps {
            wrapped += [text, detail].compactMap { $0 }.filter { $0.numberOfLines == 1 }
        }
        for label in wrapped { label.numberOfLines = wraps ? 0 : 1 }
        if !wraps { wrapped = [] }
    }

    private func makeLabel(_ textStyle: UIFont.TextStyle, color: UIColor) -> UILabel {
        let label = CellLabel(frame: .zero)
        label.font = .preferredFont(forTextStyle: textStyle, compatibleWith: cell.traitCollection)
        label.adjustsFontForContentSizeCategory = true
        label.textColor = color
        cell.contentView.addSubview(label)
        return label
    }
}

/// The cell, not its content view, places these, so it is the cell that must hear of a change.
private final class CellLabel: UILabel {
    override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        superview?.superview?.setNeedsLayout()
    }
}

private final class CellImageView: UIImageView {
    override var image: UIImage? {
        didSet { superview?.superview?.setNeedsLayout() }
    }
}
