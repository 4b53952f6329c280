/// The lasting counterpart of a view value: it keeps the view's identity, state and environment between updates.
///
/// Nodes follow the structure of the views. What they put on screen is a separate tree of boxes, which they hand
/// upward as a `ViewList`.
@MainActor
class Node {
    private(set) weak var parent: Node?
    private(set) var depth: Int = 0
    private(set) var isMounted: Bool = false
    var environment: EnvironmentValues = EnvironmentValues()

    /// The transaction of the change that put this node in the update queue, while it waits there.
    var queuedTransaction: Transaction?
    /// The preferences that this node or one below it has ever written, so that collecting one skips the rest.
    var preferenceKeys: Set<ObjectIdentifier> = []

    private var cachedList: ViewList?

    var children: [Node] { [] }

    /// Whether unmounting would lose something that the app can observe.
    var holdsState: Bool { children.contains { $0.holdsState } }

    /// Brings the node and its children in line with its view and environment.
    func refresh() {}

    func makeList() -> ViewList {
        let children = children
        return children.count == 1 ? children[0].list : ViewList(runs: children.flatMap { $0.list.runs })
    }

    final var list: ViewList {
        if let cachedList { return cachedList }
        let list = makeList()
        cachedList = list
        return list
    }

    /// Reports that the boxes below this node are no longer the same ones.
    func structureDidChange() {
        // A list that nobody has asked for cannot be out of date anywhere above.
        if discardList() { parent?.structureDidChange() }
    }

    @discardableResult
    final func discardList() -> Bool {
        defer { cachedList = nil }
        return cachedList != nil
    }

    func preferenceDidChange(_ key: ObjectIdentifier) {
        preferenceKeys.insert(key)
        parent?.preferenceDidChange(key)
    }

    // MARK: Life cycle

    final func attach(to parent: Node?, in environment: EnvironmentValues) {
        self.parent = parent
        self.environment = environment
        depth = parent.map { $0.depth + 1 } ?? 0
        isMounted = true
        isVisible = !isConcealed && parent?.isVisible ?? true
        refresh()
    }

    final func mount<Content: View>(_ view: Content, in environment: EnvironmentValues) -> ViewNode<Content> {
        let node: ViewNode<Content>
        if ViewType.of(Content.self).primitive != nil, let primitive = view as? any PrimitiveView {
            node = unsafeDowncast(Self.makeNode(for: primitive), to: ViewNode<Content>.self)
        } else {
            node = BodyNode(view)
        }
        node.attach(to: self, in: environment)
        return node
    }

    private static func makeNode(for view: some PrimitiveView) -> Node {
        view.makeNode()
    }

    /// Gives a child its new view. Where there is no child, or its view was of another type, the result is a new node.
    final func reconciled<Content: View>(_ child: Node?, with view: Content) -> Node {
        if let child = child as? ViewNode<Content> {
            child.update(view, in: environment)
            return child
        }
        child?.unmount()
        structureDidChange()
        return mount(view, in: environment)
    }

    func unmount() {
        isMounted = false
        for child in children {
            child.unmount()
        }
        guard isVisible else { return }
        isVisible = false
        visibilityDidChange()
    }

    // MARK: Visibility

    /// Set by whatever keeps a node while it is off screen, such as a screen that another has been pushed over.
    final var isConcealed: Bool = false {
        didSet { updateVisibility() }
    }

    /// True for a node that can be on screen while its parent is not.
    final var hasOwnVisibility: Bool = false

    private(set) var isVisible: Bool = false

    func visibilityDidChange() {}

    private func updateVisibility() {
        let isVisible = isMounted && !isConcealed && (hasOwnVisibility || parent?.isVisible ?? true)
        guard isVisible != self.isVisible else { return }
        self.isVisible = isVisible
        visibilityDidChange()
        for child in children {
            child.updateVisibility()
        }
    }
}

/// The node for one type of view.
class ViewNode<Content: View>: Node {
    var view: Content

    init(_ view: Content) {
        self.view = view
    }

    func update(_ view: Content, in environment: EnvironmentValues) {
        self.view = view
        self.environment = environment
        refresh()
    }
}

/// The node for a view that adds something to one piece of content and passes on its boxes.
class WrapperNode<Wrapper: View, Content: View>: ViewNode<Wrapper> {
    private(set) var child: ViewNode<Content>?

    override var children: [Node] { child.map { [$0] } ?? [] }

    final func setContent(_ content: Content, in environment: EnvironmentValues) {
        if let child {
            child.update(content, in: environment)
        } else {
            child = mount(content, in: environment)
        }
    }
}

/// A primitive that adds something to one piece of content.
@MainActor
protocol WrapperView: PrimitiveView {
    associatedtype Content: View

    var content: Content { get }
}

extension WrapperView {
    static var boxCount: Int? { ViewType.boxCount(of: Content.self) }
}
