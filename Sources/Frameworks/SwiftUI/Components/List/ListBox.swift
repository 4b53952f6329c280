/// Shows a list's rows in a table view.
final class ListBox: UIKitBox<UITableView> {
    private lazy var content: Subtree = makeSubtree()
    private let coordinator: ListCoordinator = ListCoordinator()
    private let standardBackground: UIColor?
    private var isReloadScheduled: Bool = false

    init(style: UITableView.Style, node: Node) {
        let table = UITableView(frame: .zero, style: style)
        standardBackground = table.backgroundColor
        super.init(table, node: node)
        extendsBeyondSafeArea = true
        table.spacing = .list
        coordinator.attach(to: table)
        content.onStructureChange = { [weak self] in self?.scheduleReload() }
    }

    func update(content view: some View, in environment: EnvironmentValues) {
        applyAppearance(of: environment)
        hosted.apply(environment.scrolling)
        hosted.backgroundColor = environment.scrolling.hidesBackground ? .clear : standardBackground
        content.setContent(view, in: environment)
    }

    override func layOut(_ placement: Placement, motion: Motion) {
        // A list that is made during layout cannot wait for the next update.
        reloadIfNeeded()
        super.layOut(placement, motion: motion)
    }

    private func scheduleReload() {
        guard !isReloadScheduled else { return }
        isReloadScheduled = true
        UpdateQueue.afterUpdate { [weak self] in self?.reloadIfNeeded() }
    }

    private func reloadIfNeeded() {
        guard isReloadScheduled, !isRetired else { return }
        isReloadScheduled = false
        coordinator.show(ListModel(content.list), in: hosted, animated: UpdateQueue.transaction.animation != nil)
    }
}
