import QuartzCore

/// An alert's text fields, joined in one rounded box.
final class AlertFieldsView: UIView {
    private var fields: [UITextField] = []
    private var dividers: [UIView] = []

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = AlertMetrics.fieldBackground
        layer.cornerRadius = AlertMetrics.fieldCornerRadius
    }

    required init?(coder: NSCoder) {
        nil
    }

    func show(_ newFields: [UITextField]) {
        for field in newFields.dropFirst(fields.count) {
            addSubview(field)
            guard field !== newFields.first else { continue }
            let divider = UIView()
            divider.backgroundColor = AlertMetrics.fieldBorder
            dividers.append(divider)
            addSubview(divider)
        }
        fields = newFields
        isHidden = fields.isEmpty
        setNeedsLayout()
    }

    func height(metrics: AlertMetrics) -> CGFloat {
        guard !fields.isEmpty else { return 0 }
        return (CGFloat(fields.count) * metrics.fieldPitch).roundedToPixel(scale: traitCollection.pixelScale) + hairline
    }

    override func layoutSubviews() {
        layer.borderWidth = hairline
        layer.borderColor = AlertMetrics.fieldBorder.cgColor(for: traitCollection)
        let pitch = (bounds.height - hairline) / CGFloat(max(1, fields.count))
        func top(_ index: Int) -> CGFloat { (CGFloat(index) * pitch).roundedToPixel(scale: traitCollection.pixelScale) }
        for (index, field) in fields.enumerated() {
            field.frame = CGRect(
                x: AlertMetrics.fieldTextInset, y: top(index) + hairline,
                width: max(0, bounds.width - 2 * AlertMetrics.fieldTextInset),
                height: top(index + 1) - top(index) - hairline)
        }
        for (index, divider) in dividers.enumerated() {
            divider.frame = CGRect(x: 0, y: top(index + 1), width: bounds.width, height: hairline)
        }
    }
}
