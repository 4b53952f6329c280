import QuartzCore

/// One of the small controls at the ends of a row.
final class CellControl: UIControl {
    enum Kind {
        case detail, delete, insert, reorder
        /// The circle that marks a row when several can be selected in edit mode.
        case unchecked, checked
    }

    /// Measured on iOS 15.
    private static let diameter: CGFloat = 22
    private static let barSize: CGSize = CGSize(width: 11, height: 1.67)
    private static let ringWidth: CGFloat = 1.5
    private static let targetWidth: CGFloat = 44
    private static let pressedAlpha: CGFloat = 0.3

    let kind: Kind

    init(kind: Kind) {
        self.kind = kind
        super.init(frame: CGRect(x: 0, y: 0, width: Self.diameter, height: Self.diameter))
        isUserInteractionEnabled = kind != .checked && kind != .unchecked
        let upright = CGSize(width: Self.barSize.height, height: Self.barSize.width)
        switch kind {
        case .detail:
            addImage(UIImage(systemName: "info.circle"), size: bounds.size, color: nil)
        case .reorder:
            addImage(.glyph(.reorder), size: nil, color: .tertiaryLabel)
        case .delete, .insert:
            backgroundColor = kind == .delete ? .systemRed : .systemGreen
            addBar(size: Self.barSize)
            if kind == .insert { addBar(size: upright) }
        case .checked:
            addImage(.glyph(.menuCheckmark), size: CGSize(width: 10, height: 10), color: .white)
        case .unchecked:
            layer.borderWidth = Self.ringWidth
        }
        layer.cornerRadius = Self.diameter / 2
        appearanceDidChange()
    }

    required init?(coder: NSCoder) {
        nil
    }

    override func appearanceDidChange() {
        super.appearanceDidChange()
        if kind == .checked { backgroundColor = tintColor }
        layer.borderColor = UIColor.systemGray3.cgColor(for: traitCollection)
    }

    override func stateDidChange() {
        if kind == .detail { alpha = isHighlighted ? Self.pressedAlpha : 1 }
    }

    /// The control takes touches over the row's full height.
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool {
        abs(point.x - bounds.midX) <= Self.targetWidth / 2
    }

    private func addImage(_ image: UIImage?, size: CGSize?, color: UIColor?) {
        let view = UIImageView(image: image)
        view.contentMode = .scaleAspectFit
        view.tintColor = color
        addCentered(view, size: size ?? view.bounds.size)
    }

    private func addBar(size: CGSize) {
        let bar = UIView()
        bar.backgroundColor = .white
        bar.layer.cornerRadius = Self.barSize.height / 2
        addCentered(bar, size: size)
    }

    private func addCentered(_ view: UIView, size: CGSize) {
        view.isUserInteractionEnabled = false
        view.accessibilityElementsHidden = true
        view.bounds.size = size
        view.center = CGPoint(x: bounds.midX, y: bounds.midY)
        addSubview(view)
    }
}

extension CellControl: ElementDescribing {
    func describe(_ element: inout Element) {
        let word: BuiltInWord? =
            switch kind {
            case .detail: .moreInfo
            case .delete: .delete
            case .insert: .insert
            case .reorder: .reorder
            case .checked, .unchecked: nil
            }
        guard let word else { return }
        // As on iOS, the editing controls name their row, which tells them apart.
        let row = kind == .detail ? nil : (superview as? UITableViewCell)?.leadingText
        element.role = .button
        element.label = [word.text, row].compactMap { $0 }.joined(separator: " ")
        element.isLeaf = true
    }
}

extension UITableViewCell {
    /// The first words in the cell's content.
    fileprivate var leadingText: String? {
        func firstText(in view: UIView) -> String? {
            guard !view.isHidden else { return nil }
            var element = Element()
            (view as? any ElementDescribing)?.describe(&element)
            if element.role == .text, let label = element.label, !label.isEmpty { return label }
            return view.subviews.lazy.compactMap(firstText).first
        }
        return accessibilityLabel ?? firstText(in: contentView)
    }
}
