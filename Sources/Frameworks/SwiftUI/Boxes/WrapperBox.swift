/// A box around one other. As it stands, it changes nothing.
class WrapperBox: Box {
    let content: Box

    /// Pass a view for a wrapper that draws or takes input; it then holds the content's view.
    init(content: Box, node: Node, view: BoxView? = nil) {
        self.content = content
        super.init(node: node, view: view ?? content.view)
        content.parent = self
        view?.addSubview(content.view)
    }

    override var children: [Box] { [content] }
    override var ownsView: Bool { view !== content.view }
    override var isRetired: Bool { content.isRetired }

    override func trait<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
        super.trait(key) ?? content.trait(key)
    }

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        Arrangement(size: content.size(for: proposal), children: [.init(box: content, proposal: proposal)])
    }

    override func boundary(at edge: Edge) -> Boundary {
        content.boundary(at: edge)
    }
}

/// A modifier that decides the size and position of its content, and has no other effect.
@MainActor
protocol LayoutModifier: BoxModifier, Equatable {
    func arrange(_ content: Box, for proposal: ProposedViewSize) -> Arrangement
    /// Whether the content still reaches an edge of the result.
    func preserves(_ edge: Edge) -> Bool
}

extension LayoutModifier {
    func makeBox(around content: Box, in node: Node) -> LayoutModifierBox<Self> {
        LayoutModifierBox(modifier: self, content: content, node: node)
    }

    func update(_ box: LayoutModifierBox<Self>, in environment: EnvironmentValues) {
        box.setLayoutValue(&box.modifier, self)
    }

    func preserves(_ edge: Edge) -> Bool { true }
}

final class LayoutModifierBox<Modifier: LayoutModifier>: WrapperBox {
    fileprivate var modifier: Modifier

    fileprivate init(modifier: Modifier, content: Box, node: Node) {
        self.modifier = modifier
        super.init(content: content, node: node)
    }

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        modifier.arrange(content, for: proposal)
    }

    override func boundary(at edge: Edge) -> Boundary {
        let boundary = content.boundary(at: edge)
        return boundary == .spacer || modifier.preserves(edge) ? boundary : .plain
    }
}

extension View {
    func trait<Key: TraitKey>(_ key: Key.Type, _ value: Key.Value) -> some View {
        wrappingBoxes(in: TraitModifier<Key>(value: value))
    }
}

private struct TraitModifier<Key: TraitKey>: BoxModifier {
    let value: Key.Value

    func makeBox(around content: Box, in node: Node) -> WrapperBox {
        let box = WrapperBox(content: content, node: node)
        box.setTrait(Key.self, to: value)
        return box
    }

    func update(_ box: WrapperBox, in environment: EnvironmentValues) {
        if let oldValue = box.trait(Key.self), ValueComparison.areEqual(oldValue, value) { return }
        box.setTrait(Key.self, to: value)
        if Key.self is any LayoutTraitKey.Type { box.invalidateSize() }
    }
}

/// A trait that the container must hear of when it changes. It reads the others at the moment it needs them.
protocol LayoutTraitKey: TraitKey {}

enum TagTrait: LayoutTraitKey {
    typealias Value = AnyHashable
}

extension View {
    /// The value that stands for this view in a selection.
    public func tag(_ tag: some Hashable) -> some View {
        trait(TagTrait.self, AnyHashable(tag))
    }
}

extension Box {
    /// The value that stands for the box in a selection: its tag, or else its element's identifier.
    var selectionValue: AnyHashable? { trait(TagTrait.self) ?? trait(RowOriginTrait.self)?.identifier }
}
