/// The count or word at a row's trailing end.
@MainActor
final class RowBadge {
    private static let gap: CGFloat = 8

    private unowned let container: UIView
    private var label: UILabel?

    init(in container: UIView) {
        self.container = container
    }

    /// The room that the row's content gives up.
    var reservedWidth: CGFloat { label.map { $0.intrinsicContentSize.width + Self.gap } ?? 0 }

    func show(_ text: String?) {
        guard let text else {
            label?.removeFromSuperview()
            label = nil
            return
        }
        let label = label ?? UILabel()
        self.label = label
        label.text = text
        label.textColor = .secondaryLabel
        label.font = .preferredFont(forTextStyle: .body)
        label.adjustsFontForContentSizeCategory = true
        container.addSubview(label)
    }

    func place(after content: CGRect, isRightToLeft: Bool) {
        guard let label else { return }
        let x = isRightToLeft ? content.minX - reservedWidth : content.maxX + Self.gap
        label.frame = CGRect(x: x, y: 0, width: label.intrinsicContentSize.width, height: container.bounds.height)
    }
}
