/// Shows one of UIKit's controls, keeps it at the app's value, and reports what the user does with it.
struct ValueControl<Control: UIView, Label: View>: SingleBoxView {
    let make: @MainActor (_ frame: CGRect) -> Control
    /// Never shown: its text is what the control is called.
    let label: Label
    /// Whether the control takes all the width that it is offered.
    var isFlexible: Bool = false
    let configure: @MainActor (Control, EnvironmentValues) -> Void
    var onChange: @MainActor (Control) -> Void = { _ in }
    var onEditingChanged: (Bool) -> Void = { _ in }

    func makeBox(in node: Node) -> ValueControlBox<Control, Label> {
        ValueControlBox(control: make(.zero), node: node)
    }

    func update(_ box: ValueControlBox<Control, Label>, in environment: EnvironmentValues) {
        box.show(self, in: environment)
    }
}

final class ValueControlBox<Control: UIView, Label: View>: UIKitBox<Control> {
    private lazy var label: Subtree = makeSubtree(isConcealed: true)
    private var source: (view: ValueControl<Control, Label>, environment: EnvironmentValues)?
    private var idealSize: CGSize = .zero
    private var isFlexible: Bool = false

    fileprivate init(control: Control, node: Node) {
        super.init(control, node: node)
        guard let control = hosted as? UIControl else { return }
        control.addAction(UIAction { [weak self] _ in self?.reportChange() }, for: .valueChanged)
        control.addAction(UIAction { [weak self] _ in self?.source?.view.onEditingChanged(true) }, for: .touchDown)
        control.addAction(
            UIAction { [weak self] _ in self?.source?.view.onEditingChanged(false) },
            for: [.touchUpInside, .touchUpOutside, .touchCancel])
    }

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        let width = isFlexible ? proposal.width ?? idealSize.width : idealSize.width
        return Arrangement(size: CGSize(width: width, height: idealSize.height))
    }

    fileprivate func show(_ view: ValueControl<Control, Label>, in environment: EnvironmentValues) {
        source = (view, environment)
        let words = label.words(of: view.label, in: environment)
        applyAppearance(of: environment)
        hosted.accessibilityLabel = environment.accessibility.label ?? words
        (hosted as? UIControl)?.isEnabled = environment.isEnabled
        setLayoutValue(&isFlexible, view.isFlexible)
        configure()
    }

    private func configure() {
        guard let source, !isRetired else { return }
        source.view.configure(hosted, source.environment)
        setLayoutValue(&idealSize, hosted.intrinsicContentSize)
    }

    private func reportChange() {
        source?.view.onChange(hosted)
        // The app may round the value or refuse it, and then no update comes to put the control right.
        UpdateQueue.afterUpdate { [weak self] in self?.configure() }
    }
}
