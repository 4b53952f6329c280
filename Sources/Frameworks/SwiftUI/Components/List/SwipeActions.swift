extension View {
    /// Buttons that a swipe on the row reveals. The first lies at the edge.
    public func swipeActions(
        edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
    ) -> some View {
        wrappingBoxes(in: SwipeActions(edge: edge, allowsFullSwipe: allowsFullSwipe, buttons: content()))
    }
}

private struct SwipeActions: BoxModifier {
    let edge: HorizontalEdge
    let allowsFullSwipe: Bool
    let buttons: any View

    func makeBox(around content: Box, in node: Node) -> SwipeActionsBox {
        SwipeActionsBox(content: content, node: node)
    }

    func update(_ box: SwipeActionsBox, in environment: EnvironmentValues) {
        box.actions = self
    }
}

/// Keeps a row's buttons as a description. They are made when a swipe starts, and UIKit gets their words and actions.
private final class SwipeActionsBox: WrapperBox {
    var actions: SwipeActions?

    func makeActions() -> [UIContextualAction] {
        guard let actions, let environment = node?.environment else { return [] }
        let subtree = subtrees.first ?? makeSubtree(isConcealed: true)
        subtree.setContent(AnyView(actions.buttons).entering(.standard), in: environment)
        return subtree.list.boxes.flatMap { $0.descendants(ofType: ButtonBox.self) }.filter(\.isEnabled).map { button in
            let style: UIContextualAction.Style = button.action.role == .destructive ? .destructive : .normal
            let action = UIContextualAction(style: style, title: button.text) { _, _, done in
                UpdateQueue.performEdit(button.action.perform)
                done(true)
            }
            action.image = button.descendants(ofType: ImageBox.self).first?.source?.uiImage
            action.accessibilityLabel = button.node?.environment.accessibility.label
            if let tint = button.node?.environment.uiTint { action.backgroundColor = tint }
            return action
        }
    }
}

extension Box {
    /// Nil where the app has given the row no actions at that edge.
    func swipeActions(at edge: HorizontalEdge) -> UISwipeActionsConfiguration? {
        let boxes = layers.reversed().compactMap { $0 as? SwipeActionsBox }.filter { $0.actions?.edge == edge }
        guard !boxes.isEmpty else { return nil }
        let configuration = UISwipeActionsConfiguration(actions: boxes.flatMap { $0.makeActions() })
        configuration.performsFirstActionWithFullSwipe = boxes.allSatisfy { $0.actions?.allowsFullSwipe == true }
        return configuration
    }
}

extension UpdateQueue {
    /// Runs the app's answer to a gesture on a row, and has the table follow it before the gesture's own motion ends.
    static func performEdit(_ edit: @MainActor () -> Void) {
        withAnimation { edit() }
        runUpdates()
    }
}
