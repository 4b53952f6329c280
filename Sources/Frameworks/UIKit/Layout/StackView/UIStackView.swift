/// Arranges views in a row or a column, by making constraints for them.
@preconcurrency @MainActor
open class UIStackView: UIView {
    /// How views share the length of the stack.
    public enum Distribution: Int, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    /// Where views sit across the stack.
    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { rearrange(if: axis != oldValue) } }
    open var distribution: Distribution = .fill { didSet { rearrange(if: distribution != oldValue) } }
    open var alignment: Alignment = .fill { didSet { rearrange(if: alignment != oldValue) } }
    open var spacing: CGFloat = 0 { didSet { rearrange(if: spacing != oldValue) } }
    open var isBaselineRelativeArrangement: Bool = false {
        didSet { rearrange(if: isBaselineRelativeArrangement != oldValue) }
    }
    open var isLayoutMarginsRelativeArrangement: Bool = false {
        didSet { rearrange(if: isLayoutMarginsRelativeArrangement != oldValue) }
    }

    private var arranged: [UIView] = []
    private var customSpacings: [ObjectIdentifier: CGFloat] = [:]
    private var arrangement: StackArrangement?
    private var isArrangementStale: Bool = true

    public override init(frame: CGRect) {
        super.init(frame: frame)
        layoutMargins = .zero
    }

    public required init(coder: NSCoder) {
        stop("A UIStackView cannot be loaded from a storyboard or a nib.")
    }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views {
            addArrangedSubview(view)
        }
    }

    open var arrangedSubviews: [UIView] { arranged }

    open func addArrangedSubview(_ view: UIView) {
        arrange(view, at: .max)
    }

    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        guard (0...arranged.count).contains(stackIndex) else {
            stop("Cannot insert an arranged subview at index \(stackIndex) of a stack view that has \(arranged.count).")
        }
        arrange(view, at: stackIndex)
    }

    /// The view stays a subview, where it is.
    open func removeArrangedSubview(_ view: UIView) {
        stopArranging(view)
    }

    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arrangedSubview.superview === self, spacing != customSpacing(after: arrangedSubview) else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing
        rearrange()
    }

    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    open override var forFirstBaselineLayout: UIView { baselineView(visibleViews.first) }
    open override var forLastBaselineLayout: UIView { baselineView(visibleViews.last) }

    open override func updateConstraints() {
        if isArrangementStale {
            isArrangementStale = false
            arrangement?.remove()
            arrangement = StackArrangement(self)
            invalidateLayoutItem()
        }
        super.updateConstraints()
    }

    var visibleViews: [UIView] { arranged.filter { !$0.isHidden } }

    func stopArranging(_ view: UIView) {
        guard let index = arranged.firstIndex(where: { $0 === view }) else { return }
        arranged.remove(at: index)
        customSpacings[ObjectIdentifier(view)] = nil
        rearrange()
    }

    func subviewContentDidChange(_ view: UIView) {
        rearrange(if: arrangement?.dependsOnContent(of: view) == true)
    }

    func rearrange(if isNeeded: Bool = true) {
        guard isNeeded else { return }
        isArrangementStale = true
        setNeedsUpdateConstraints()
    }

    private func arrange(_ view: UIView, at index: Int) {
        view.translatesAutoresizingMaskIntoConstraints = false
        if view.superview === self { arranged.removeAll { $0 === view } } else { addSubview(view) }
        arranged.insert(view, at: min(index, arranged.count))
        rearrange()
    }

    /// A column takes its baselines from its ends, and a row from its tallest view.
    private func baselineView(_ end: UIView?) -> UIView {
        guard axis == .horizontal else { return end ?? self }
        return visibleViews.max { $0.intrinsicContentSize.height < $1.intrinsicContentSize.height } ?? self
    }
}
