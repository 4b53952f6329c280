import QuartzCore

/// A search field, with an optional prompt above, Cancel beside, and scopes below.
@preconcurrency @MainActor
open class UISearchBar: UIView, KeyReceiving {
    public enum Style: UInt, Sendable {
        case `default`, prominent, minimal
    }

    /// From Flutter's imitation.
    static let curve: TimingCurve = .easeInOut(duration: 0.3)

    public let searchTextField: UISearchTextField = UISearchTextField(frame: .zero)
    open weak var delegate: (any UISearchBarDelegate)?

    weak var controller: UISearchController?
    private(set) lazy var events: SearchBarEvents = SearchBarEvents(bar: self)
    private(set) lazy var parts: SearchBarParts = SearchBarParts(bar: self)

    public override init(frame: CGRect) {
        super.init(frame: frame)
        searchTextField.owner = events
        searchTextField.addAction(UIAction { [weak self] _ in self?.events.textDidChange() }, for: .editingChanged)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
        parts.layOut()
    }

    public convenience init() {
        self.init(frame: .zero)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }

    // MARK: Content

    open var text: String? {
        get { searchTextField.text }
        set {
            guard (newValue ?? "") != text else { return }
            searchTextField.text = newValue
            controller?.queryDidChange()
        }
    }

    open var placeholder: String? {
        get { searchTextField.placeholder }
        set { searchTextField.placeholder = newValue }
    }

    open var prompt: String? { didSet { heightDidChange() } }
    open var searchBarStyle: Style = .default { didSet { setNeedsLayout() } }
    open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// An empty image takes away the background and its lines.
    open var backgroundImage: UIImage? { didSet { setNeedsLayout() } }
    open var showsCancelButton: Bool = false { didSet { setNeedsLayout() } }

    open var barStyle: UIBarStyle = .default {
        didSet { overrideUserInterfaceStyle = barStyle == .black ? .dark : .unspecified }
    }

    open func setShowsCancelButton(_ showsCancelButton: Bool, animated: Bool) {
        change(animated: animated) { self.showsCancelButton = showsCancelButton }
    }

    // MARK: Scopes

    open var scopeButtonTitles: [String]? {
        didSet {
            guard scopeButtonTitles != oldValue else { return }
            let index = selectedScopeButtonIndex
            parts.scopes.removeAllSegments()
            for title in scopeButtonTitles ?? [] {
                parts.scopes.appendSegment(title: title, image: nil)
            }
            parts.scopes.selectedSegmentIndex = index < parts.scopes.numberOfSegments ? index : 0
            heightDidChange()
        }
    }

    open var selectedScopeButtonIndex: Int {
        get { max(parts.scopes.selectedSegmentIndex, 0) }
        set { parts.scopes.selectedSegmentIndex = newValue }
    }

    open var showsScopeBar: Bool = false { didSet { if showsScopeBar != oldValue { heightDidChange() } } }

    open func setShowsScope(_ show: Bool, animated: Bool) {
        change(animated: animated) { showsScopeBar = show }
    }

    // MARK: Keyboard

    open var keyboardType: UIKeyboardType {
        get { searchTextField.keyboardType }
        set { searchTextField.keyboardType = newValue }
    }

    open var keyboardAppearance: UIKeyboardAppearance {
        get { searchTextField.keyboardAppearance }
        set { searchTextField.keyboardAppearance = newValue }
    }

    open var returnKeyType: UIReturnKeyType {
        get { searchTextField.returnKeyType }
        set { searchTextField.returnKeyType = newValue }
    }

    open var enablesReturnKeyAutomatically: Bool {
        get { searchTextField.enablesReturnKeyAutomatically }
        set { searchTextField.enablesReturnKeyAutomatically = newValue }
    }

    open var autocapitalizationType: UITextAutocapitalizationType {
        get { searchTextField.autocapitalizationType }
        set { searchTextField.autocapitalizationType = newValue }
    }

    open var autocorrectionType: UITextAutocorrectionType {
        get { searchTextField.autocorrectionType }
        set { searchTextField.autocorrectionType = newValue }
    }

    open override var canBecomeFirstResponder: Bool { searchTextField.canBecomeFirstResponder }
    open override var isFirstResponder: Bool { searchTextField.isFirstResponder }

    @discardableResult
    open override func becomeFirstResponder() -> Bool { searchTextField.becomeFirstResponder() }

    @discardableResult
    open override func resignFirstResponder() -> Bool { searchTextField.resignFirstResponder() }

    package func receiveKey(_ key: Key) -> Bool {
        guard key == .escape, showsCancelButton || controller?.isActive == true else { return false }
        events.cancel()
        return true
    }

    // MARK: Layout

    open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: parts.height) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: parts.height)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        parts.layOut()
    }

    open override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
        super.traitCollectionDidChange(previousTraitCollection)
        let size = traitCollection.preferredContentSizeCategory
        guard size != previousTraitCollection?.preferredContentSizeCategory else { return }
        searchTextField.font = searchTextField.font?.scaled(for: traitCollection)
        heightDidChange()
    }

    func heightDidChange() {
        setNeedsLayout()
        invalidateIntrinsicContentSize()
        controller?.navigationHost?.barContentDidChange()
        if let table = superview as? UITableView, table.tableHeaderView === self, bounds.height != parts.height {
            frame.size.height = parts.height
            table.tableHeaderView = self
        }
    }

    private func change(animated: Bool, _ body: () -> Void) {
        layoutIfNeeded()
        body()
        if animated, window != nil { UIView.animate(along: Self.curve) { layoutIfNeeded() } }
    }
}
