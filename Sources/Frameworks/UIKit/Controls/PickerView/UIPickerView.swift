import QuartzCore

/// One or more wheels, each of which chooses one of its rows.
@preconcurrency @MainActor
open class UIPickerView: UIView, ElementDescribing {
    private let drum: WheelDrum = WheelDrum()
    /// The sources are asked only when the answers are needed, as apps set them before their data is ready.
    private var needsReload: Bool = true { didSet { if needsReload { setNeedsLayout() } } }

    open weak var dataSource: (any UIPickerViewDataSource)? { didSet { needsReload = true } }
    open weak var delegate: (any UIPickerViewDelegate)? { didSet { needsReload = true } }

    public override init(frame: CGRect) {
        super.init(frame: frame.size == .zero ? CGRect(origin: frame.origin, size: WheelDrum.size) : frame)
        drum.preferredWidth = { [weak self] component in
            self.flatMap { $0.delegate?.pickerView($0, widthForComponent: component) }.flatMap { $0 > 0 ? $0 : nil }
        }
        addSubview(drum)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    open var numberOfComponents: Int { columns.count }

    open func numberOfRows(inComponent component: Int) -> Int { column(component).rowCount }

    open func rowSize(forComponent component: Int) -> CGSize {
        layoutIfNeeded()
        return CGSize(width: column(component).bounds.width, height: column(component).rowHeight)
    }

    /// The view that the delegate gave for a row, while that row is in sight.
    open func view(forRow row: Int, forComponent component: Int) -> UIView? {
        layoutIfNeeded()
        return column(component).view(forRow: row).flatMap { WheelDrum.isCustom($0) ? $0 : nil }
    }

    /// -1 where the wheel has no rows.
    open func selectedRow(inComponent component: Int) -> Int {
        column(component).rowCount == 0 ? -1 : column(component).selectedRow
    }

    open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) {
        column(component).select(row, animated: animated)
    }

    open func reloadAllComponents() {
        needsReload = false
        let count = max(0, dataSource?.numberOfComponents(in: self) ?? 0)
        drum.columns = (0..<count).map { $0 < drum.columns.count ? drum.columns[$0] : makeColumn($0) }
        drum.columns.indices.forEach(reloadComponent)
    }

    open func reloadComponent(_ component: Int) {
        let column = column(component)
        let height = delegate?.pickerView(self, rowHeightForComponent: component) ?? 0
        column.rowHeight = height >= 1 ? height : WheelColumn.rowHeight
        column.reload(rowCount: dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0)
        drum.setNeedsLayout()
    }

    open override var intrinsicContentSize: CGSize { WheelDrum.size }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { WheelDrum.size }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if needsReload { reloadAllComponents() }
        drum.frame = bounds
    }

    package func describe(_ element: inout Element) {
        element.role = .group
    }

    private var columns: [WheelColumn] {
        if needsReload { reloadAllComponents() }
        return drum.columns
    }

    private func column(_ component: Int) -> WheelColumn {
        guard columns.indices.contains(component) else {
            stop("UIPickerView has \(columns.count) components, so there is no component \(component).")
        }
        return columns[component]
    }

    private func makeColumn(_ component: Int) -> WheelColumn {
        let column = WheelColumn()
        column.makeRow = { [weak self] row, spare in self?.makeView(row: row, component: component, spare: spare) }
        column.onSelect = { [weak self] row in
            if let self { delegate?.pickerView(self, didSelectRow: row, inComponent: component) }
        }
        return column
    }

    private func makeView(row: Int, component: Int, spare: UIView?) -> UIView? {
        guard let delegate else { return nil }
        let reusable = spare.flatMap { WheelDrum.isCustom($0) ? $0 : nil }
        let view = delegate.pickerView(self, viewForRow: row, forComponent: component, reusing: reusable)
        guard view === UIPickerView.noView else { return view }
        guard let styled = delegate.pickerView(self, attributedTitleForRow: row, forComponent: component) else {
            return WheelDrum.label(delegate.pickerView(self, titleForRow: row, forComponent: component), reusing: spare)
        }
        let label = WheelDrum.label(nil, reusing: spare)
        label.attributedText = styled
        return label
    }

    /// The answer of a delegate that gives titles rather than views.
    fileprivate static let noView: UIView = UIView()
}

/// Says how many wheels a picker has, and how many rows each.
@preconcurrency @MainActor
public protocol UIPickerViewDataSource: NSObjectProtocol {
    func numberOfComponents(in pickerView: UIPickerView) -> Int
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

/// Gives a picker's rows their content and size, and hears of the user's choices.
@preconcurrency @MainActor
public protocol UIPickerViewDelegate: NSObjectProtocol {
    func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat
    func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat
    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?
    func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
        -> NSAttributedString?
    func pickerView(_ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?)
        -> UIView
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}

extension UIPickerViewDelegate {
    public func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat { 0 }
    public func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat { 0 }
    public func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {}

    public func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
        nil
    }

    public func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
        -> NSAttributedString?
    {
        nil
    }

    public func pickerView(
        _ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?
    ) -> UIView {
        UIPickerView.noView
    }
}
