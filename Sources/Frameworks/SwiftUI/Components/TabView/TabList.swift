/// The tabs in a tab view's content: one for each box.
@MainActor
struct TabList {
    @MainActor
    struct Tab {
        let box: Box
        /// The outermost node that yields this box and no other. Concealing it makes the tab disappear.
        let node: Node
        fileprivate let offset: Int
        fileprivate unowned let root: Node

        var value: AnyHashable { box.selectionValue ?? AnyHashable(offset) }

        /// The value of a preference for this tab, with what the modifiers around a group of tabs make of it.
        func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value {
            var value: Key.Value? = node.preference(key)
            for node in sequence(first: node, next: \.parent).prefix(while: { $0 !== root }) {
                (node as? any PreferenceSource)?.transform(key, value: &value)
            }
            return value ?? Key.defaultValue
        }
    }

    let tabs: [Tab]

    /// Reading a list reveals the rows of its loops, so the caller must then conceal the tabs that do not show.
    init(_ subtree: Subtree) {
        tabs = subtree.list.boxes.enumerated().compactMap { offset, box in
            let innermost = Array(sequence(first: box) { ($0 as? WrapperBox)?.content }).last ?? box
            guard var node = innermost.node else { return nil }
            while let parent = node.parent, parent !== subtree, parent.list.boxes.count == 1 {
                node = parent
            }
            return Tab(box: box, node: node, offset: offset, root: subtree)
        }
    }
}
