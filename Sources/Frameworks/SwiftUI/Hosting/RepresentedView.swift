/// The requirements of either kind of representable, as closures. `Object` is a view or a view controller.
struct RepresentedView<Object: UIResponder, Coordinator, Context>: PrimitiveView {
    let makeCoordinator: () -> Coordinator
    let makeContext: (Coordinator, Transaction, EnvironmentValues) -> Context
    let make: (Context) -> Object
    let update: (Object, Context) -> Void
    let size: (ProposedViewSize, Object, Context) -> CGSize?
    let dismantle: (Object, Coordinator) -> Void

    func makeNode() -> ViewNode<Self> { RepresentedNode(self) }
}

private final class RepresentedNode<Object: UIResponder, Coordinator, Context>: ViewNode<
    RepresentedView<Object, Coordinator, Context>
>
{
    private lazy var tracker: ReadTracker = ReadTracker(node: self)
    private lazy var coordinator: Coordinator = view.makeCoordinator()
    private lazy var object: Object = view.make(context)
    private lazy var box: UIKitBox<UIView> = makeBox()

    private var context: Context { view.makeContext(coordinator, UpdateQueue.transaction, environment) }

    override var holdsState: Bool { true }

    override func refresh() {
        box.adopt(environment)
        box.applyAppearance(of: environment)
        tracker.track { view.update(object, context) }
        box.invalidateSize()
    }

    override func makeList() -> ViewList { ViewList(runs: [.box(box)]) }

    override func unmount() {
        super.unmount()
        tracker.cancel()
        view.dismantle(object, coordinator)
        box.retire()
    }

    private func makeBox() -> UIKitBox<UIView> {
        let box =
            if let controller = object as? UIViewController { ControllerBox(controller: controller, node: self) } else {
                UIKitBox(object as? UIView ?? UIView(), node: self)
            }
        box.measure = { [weak self, weak box] proposal in
            guard let self, let box else { return .zero }
            return view.size(proposal, object, context) ?? Self.naturalSize(of: box.hosted, for: proposal)
        }
        return box
    }

    /// A view keeps its intrinsic length as far as its hugging and its resistance to compression say.
    private static func naturalSize(of view: UIView, for proposal: ProposedViewSize) -> CGSize {
        let intrinsic = view.intrinsicContentSize
        func length(_ axis: Axis, _ uiAxis: NSLayoutConstraint.Axis) -> CGFloat {
            guard intrinsic[axis] != UIView.noIntrinsicMetric else { return proposal[axis] ?? 0 }
            guard let offered = proposal[axis] else { return intrinsic[axis] }
            let priority =
                offered > intrinsic[axis]
                ? view.contentHuggingPriority(for: uiAxis) : view.contentCompressionResistancePriority(for: uiAxis)
            return priority >= .defaultHigh ? intrinsic[axis] : offered
        }
        return CGSize(width: length(.horizontal, .horizontal), height: length(.vertical, .vertical))
    }
}
