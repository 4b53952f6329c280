/// Keeps a navigation controller's stack in step with a path and with the links that are active, in both directions.
final class NavigationBox: ControllerBox<UINavigationController> {
    private enum Origin {
        case root
        case value(AnyHashable)
        case link(Destination)
    }

    private struct Page {
        let origin: Origin
        let controller: UIHostingController<EmptyView>

        var value: AnyHashable? {
            if case .value(let value) = origin { value } else { nil }
        }
    }

    private var pages: [Page] = []
    private var root: any View = EmptyView()
    private var values: [AnyHashable] = []
    private var path: Binding<[AnyHashable]> = .constant([])
    private var environment: EnvironmentValues = EnvironmentValues()
    private var derivation: DerivedEnvironment<Bool> = DerivedEnvironment()
    private var isChangingStack: Bool = false

    init(node: Node) {
        super.init(controller: StackController(), node: node)
        extendsBeyondSafeArea = true
        controller.navigationBar.prefersLargeTitles = true
        controller.stackDidChange = { [weak self] in self?.stackDidChange() }
    }

    func update(root: any View, values: [AnyHashable], path: Binding<[AnyHashable]>, in environment: EnvironmentValues)
    {
        applyAppearance(of: environment)
        self.root = root
        self.values = values
        self.path = path
        self.environment = derivation.environment(from: environment, input: true) {
            $0.navigator = Navigator(box: self)
        }
        if pages.isEmpty {
            pages = [makePage(.root)]
        } else {
            pages[0].controller.hosted.update(root, in: self.environment)
        }
        sync()
    }

    // MARK: Links

    func push(_ value: AnyHashable) {
        guard makeContent(for: value, before: pages.count) != nil else {
            return Self.warnOfMissingDestination(for: value)
        }
        path.wrappedValue.append(value)
    }

    func show(_ destination: Destination) {
        guard page(for: destination) == nil else { return }
        pages.append(makePage(.link(destination)))
        commitStack()
    }

    func update(_ destination: Destination) {
        page(for: destination).map { pages[$0] }?.controller.hosted.update(destination.content, in: environment)
    }

    func hide(_ destination: Destination) {
        guard let index = page(for: destination) else { return }
        removePages(from: index)
        commitStack()
        writePath()
    }

    private func page(for destination: Destination) -> Int? {
        pages.firstIndex { if case .link(let link) = $0.origin { link === destination } else { false } }
    }

    // MARK: The stack

    /// Keeps the pages that still match the path, and adds one for each value after them.
    private func sync() {
        var remaining = values[...]
        var kept = 1
        while kept < pages.count {
            if let value = pages[kept].value {
                guard remaining.first == value else { break }
                remaining.removeFirst()
            }
            refreshPage(at: kept)
            kept += 1
        }
        removePages(from: kept)
        for value in remaining {
            pages.append(makePage(.value(value)))
        }
        commitStack()
    }

    private func refreshPage(at index: Int) {
        pages[index].controller.hosted.update(content(for: pages[index].origin, at: index), in: environment)
    }

    private func makePage(_ origin: Origin) -> Page {
        let page = UIHostingController(rootView: EmptyView(), role: .screen, parent: makeSubtree(isConcealed: true))
        page.hosted.update(content(for: origin, at: pages.count), in: environment)
        page.hosted.onPreferenceChange = { [weak self, weak page] key in
            if key == ObjectIdentifier(DestinationsKey.self), let page { self?.destinationsDidChange(in: page) }
        }
        page.loadViewIfNeeded()
        return Page(origin: origin, controller: page)
    }

    private func content(for origin: Origin, at index: Int) -> any View {
        switch origin {
        case .root:
            return root
        case .link(let destination):
            return destination.content
        case .value(let value):
            if let content = makeContent(for: value, before: index) { return content }
            Self.warnOfMissingDestination(for: value)
            return Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.yellow)
        }
    }

    private func makeContent(for value: AnyHashable, before index: Int) -> (any View)? {
        pages[..<index].lazy.flatMap { $0.controller.hosted.subtree.preference(DestinationsKey.self) }
            .compactMap { $0.makeContent(value) }.first
    }

    /// A page's destinations make only the pages after it.
    private func destinationsDidChange(in page: UIViewController) {
        guard pages.dropLast().contains(where: { $0.controller === page }) else { return }
        UpdateQueue.afterUpdate { [weak self, weak page] in
            guard let self, let index = pages.firstIndex(where: { $0.controller === page }) else { return }
            for later in pages.indices.dropFirst(index + 1) where pages[later].value != nil {
                refreshPage(at: later)
            }
        }
    }

    private func removePages(from index: Int) {
        let removed = pages[index...]
        pages.removeSubrange(index...)
        for page in removed {
            if case .link(let destination) = page.origin { destination.didClose() }
            // The page stays alive for as long as the transition shows it.
            page.controller.hosted.whenOffScreen { [weak self, subtree = page.controller.hosted.subtree] in
                self?.removeSubtree(subtree)
            }
        }
    }

    private func commitStack() {
        let controllers = pages.map(\.controller)
        guard controllers != controller.viewControllers else { return }
        isChangingStack = true
        let animated = controller.view.window != nil && !UpdateQueue.transaction.disablesAnimations
        controller.setViewControllers(controllers, animated: animated)
        isChangingStack = false
    }

    /// The user went back, or the app dismissed a screen.
    private func stackDidChange() {
        guard !isChangingStack,
            let index = pages.firstIndex(where: { !controller.viewControllers.contains($0.controller) }),
            index > 0
        else { return }
        removePages(from: index)
        writePath()
    }

    private func writePath() {
        let shown = pages.compactMap(\.value)
        guard shown != values else { return }
        values = shown
        path.wrappedValue = shown
    }

    private static func warnOfMissingDestination(for value: AnyHashable) {
        Log.warning("No navigationDestination(for:) in this stack takes a value of \(type(of: value.base)).")
    }
}

private final class StackController: UINavigationController {
    /// The status bar stands on the navigation bar, and so follows its colour scheme.
    override var preferredStatusBarStyle: UIStatusBarStyle {
        navigationBar.traitCollection.userInterfaceStyle == .dark ? .lightContent : .darkContent
    }
}

/// How the views in a stack reach it.
struct Navigator {
    weak var box: NavigationBox?
}

extension EnvironmentValues {
    var navigator: Navigator {
        get { self[TypeKey()] ?? Navigator() }
        set { self[TypeKey()] = newValue }
    }
}
