/// A picker's options as the rows of a wheel.
struct WheelPicker: SingleBoxView {
    /// That of iOS 17, from memory.
    private static let fontSize: CGFloat = 21

    let configuration: _PickerConfiguration

    func makeBox(in node: Node) -> WheelBox {
        WheelBox(node: node)
    }

    func update(_ box: WheelBox, in environment: EnvironmentValues) {
        let words = box.label.words(of: configuration.label, in: environment)
        box.applyAppearance(of: environment)
        box.hosted.accessibilityLabel = environment.accessibility.label ?? words
        box.hosted.alpha = environment.isEnabled ? 1 : 0.5
        box.choice = configuration.choice
        let content = configuration.content.font(.system(size: Self.fontSize)).lineLimit(1).entering(.standard)
        box.options.setContent(content, in: environment)
        box.showOptions()
    }
}

final class WheelBox: UIKitBox<UIPickerView> {
    fileprivate var choice: Choice?
    fileprivate lazy var label: Subtree = makeSubtree(isConcealed: true)
    fileprivate lazy var options: Subtree = makeSubtree()
    private let rows: WheelRows = WheelRows()

    fileprivate init(node: Node) {
        super.init(UIPickerView(frame: .zero), node: node)
        measure = { [size = hosted.intrinsicContentSize] in
            CGSize(width: $0.width ?? size.width, height: min($0.height ?? size.height, size.height))
        }
        hosted.dataSource = rows
        hosted.delegate = rows
        rows.onSelect = { [weak self] in self?.choose($0) }
        options.onStructureChange = { [weak self] in UpdateQueue.afterUpdate { self?.showOptions() } }
    }

    fileprivate func showOptions() {
        guard !isRetired else { return }
        let boxes = options.list.boxes
        if !boxes.elementsEqual(rows.boxes, by: ===) {
            rows.boxes = boxes
            hosted.reloadAllComponents()
        }
        guard let index = choice?.index(among: boxes), index != hosted.selectedRow(inComponent: 0) else { return }
        hosted.selectRow(index, inComponent: 0, animated: hosted.window != nil)
    }

    /// The binding has the last word, and may refuse the change.
    private func choose(_ row: Int) {
        choice?.choose(row, among: rows.boxes)
        UpdateQueue.afterUpdate { [self] in showOptions() }
    }
}

private final class WheelRows: NSObject, UIPickerViewDataSource, UIPickerViewDelegate {
    var boxes: [Box] = []
    var onSelect: (Int) -> Void = { _ in }

    func numberOfComponents(in pickerView: UIPickerView) -> Int { 1 }
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int { boxes.count }
    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) { onSelect(row) }

    func pickerView(_ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?)
        -> UIView
    {
        // A box keeps its host, so that it is never in two of them.
        let box = boxes[row]
        if let host = box.host { return host }
        let host = HostView()
        host.box = box
        return host
    }
}
