/// A built-in modifier that wraps each box of its content in another. On a `Group` or a `ForEach` it so applies to
/// every member.
@MainActor
protocol BoxModifier {
    associatedtype BoxType: WrapperBox

    func makeBox(around content: Box, in node: Node) -> BoxType
    func update(_ box: BoxType, in environment: EnvironmentValues)
    /// The environment of the content.
    func contentEnvironment(_ environment: EnvironmentValues) -> EnvironmentValues
}

extension BoxModifier {
    func contentEnvironment(_ environment: EnvironmentValues) -> EnvironmentValues { environment }
}

extension View {
    func wrappingBoxes<Modifier: BoxModifier>(in modifier: Modifier) -> BoxModified<Self, Modifier> {
        BoxModified(content: self, modifier: modifier)
    }
}

struct BoxModified<Content: View, Modifier: BoxModifier>: WrapperView {
    let content: Content
    let modifier: Modifier

    func makeNode() -> ViewNode<Self> { BoxModifierNode(self) }
}

private final class BoxModifierNode<Content: View, Modifier: BoxModifier>: WrapperNode<
    BoxModified<Content, Modifier>, Content
>
{
    private var wrappers: [Modifier.BoxType] = []
    private var countAtNextSweep: Int = 1

    override var children: [Node] { super.children + wrappers.flatMap(\.subtrees) }

    override func refresh() {
        setContent(view.content, in: view.modifier.contentEnvironment(environment))
        sweep()
        for wrapper in wrappers {
            update(wrapper)
        }
    }

    override func makeList() -> ViewList {
        sweep()
        return child?.list.map { [weak self] box in self?.wrapper(for: box) ?? box } ?? ViewList()
    }

    private func wrapper(for box: Box) -> Box {
        if let wrapper = box.parent, wrapper.node === self { return wrapper }
        if wrappers.count >= countAtNextSweep { sweep() }
        let wrapper = view.modifier.makeBox(around: box, in: self)
        wrappers.append(wrapper)
        update(wrapper)
        return wrapper
    }

    private func update(_ wrapper: Modifier.BoxType) {
        wrapper.adopt(environment)
        view.modifier.update(wrapper, in: environment)
    }

    /// Lets go of the wrappers whose content has gone.
    private func sweep() {
        let gone = wrappers.filter(\.isRetired)
        if !gone.isEmpty { wrappers.removeAll(where: \.isRetired) }
        for subtree in gone.flatMap(\.subtrees) {
            subtree.unmount()
        }
        countAtNextSweep = max(1, wrappers.count * 2)
    }
}
