extension View {
    public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
        ToolbarView(content: self, items: content().itemViews)
    }

    @_disfavoredOverload
    public func toolbar(@ViewBuilder content: () -> some View) -> some View {
        ToolbarView(content: self, items: AnyView(BarItems(content: content(), placement: .automatic)))
    }
}

enum ToolbarItemsKey: ListPreference {
    typealias Item = Box
}

private struct ToolbarView<Content: View>: WrapperView {
    let content: Content
    let items: AnyView

    func makeNode() -> ViewNode<Self> { ToolbarNode(self) }
}

/// The items live here, where the app declared them, and hand their boxes up to the screen's controller.
private final class ToolbarNode<Content: View>: WrapperNode<ToolbarView<Content>, Content>, PreferenceSource {
    private lazy var items: Subtree = {
        let items = Subtree(parent: self)
        items.onStructureChange = { [weak self] in self?.preferenceDidChange(ObjectIdentifier(ToolbarItemsKey.self)) }
        return items
    }()

    override var children: [Node] { super.children + [items] }

    override func refresh() {
        setContent(view.content, in: environment)
        // A bar keeps its height, so its items stop growing with the text size early.
        let styled = view.items.imageScale(.large).lineLimit(1).dynamicTypeSize(.large ... .xxLarge)
        items.setContent(styled.entering(.bar).wrappingBoxes(in: ImageItemMargin()), in: environment)
    }

    override func makeList() -> ViewList { child?.list ?? ViewList() }

    override func unmount() {
        super.unmount()
        preferenceDidChange(ObjectIdentifier(ToolbarItemsKey.self))
    }

    func transform<Key: PreferenceKey>(_ key: Key.Type, value: inout Key.Value?) {
        guard key == ToolbarItemsKey.self else { return }
        value = (value as? [Box] ?? []) + items.list.boxes as? Key.Value
    }
}

/// Gives an item that is only an image the room that a bar button has beside its image.
private struct ImageItemMargin: LayoutModifier {
    /// Measured on iOS 17: a trailing plus ends 19 points from the edge of the screen.
    private static let width: CGFloat = 5.0 / 3

    func arrange(_ content: Box, for proposal: ProposedViewSize) -> Arrangement {
        let isImage =
            content.descendants(ofType: ImageBox.self).count == 1 && content.descendants(ofType: TextBox.self).isEmpty
        let margin = isImage ? Self.width : 0
        let inner = ProposedViewSize(width: proposal.width.map { max(0, $0 - 2 * margin) }, height: proposal.height)
        let size = content.size(for: inner)
        return Arrangement(
            size: CGSize(width: size.width + 2 * margin, height: size.height),
            children: [.init(box: content, origin: CGPoint(x: margin, y: 0), proposal: inner)])
    }
}
