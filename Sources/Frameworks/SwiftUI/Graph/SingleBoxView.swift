/// A primitive that is exactly one box.
@MainActor
protocol SingleBoxView: PrimitiveView {
    associatedtype BoxType: Box

    /// Makes the box. Content of the view's own goes in subtrees that the box makes with `makeSubtree`.
    func makeBox(in node: Node) -> BoxType
    func update(_ box: BoxType, in environment: EnvironmentValues)
}

extension SingleBoxView {
    func makeNode() -> ViewNode<Self> { SingleBoxNode(self) }
}

private final class SingleBoxNode<Content: SingleBoxView>: ViewNode<Content> {
    private var box: Content.BoxType?

    override var children: [Node] { box?.subtrees ?? [] }

    override func refresh() {
        let box = box ?? view.makeBox(in: self)
        self.box = box
        box.adopt(environment)
        view.update(box, in: environment)
    }

    override func makeList() -> ViewList {
        ViewList(runs: box.map { [.box($0)] } ?? [])
    }

    override func unmount() {
        super.unmount()
        box?.retire()
    }
}
