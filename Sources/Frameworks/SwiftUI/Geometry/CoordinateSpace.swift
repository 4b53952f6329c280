public enum CoordinateSpace: Hashable {
    case global
    case local
    case named(AnyHashable)

    /// The view whose coordinates these are, as seen from inside another. Nil stands for the window.
    @MainActor
    func view(for view: UIView) -> UIView? {
        switch self {
        case .global: nil
        case .local: view
        case .named(let name): sequence(first: view, next: \.superview).first { ($0 as? NamedSpaceView)?.name == name }
        }
    }
}

extension View {
    public func coordinateSpace(name: some Hashable) -> some View {
        wrappingBoxes(in: NamedSpace(name: name))
    }
}

private final class NamedSpaceView: BoxView {
    var name: AnyHashable?
}

private struct NamedSpace: BoxModifier {
    let name: AnyHashable

    func makeBox(around content: Box, in node: Node) -> WrapperBox {
        WrapperBox(content: content, node: node, view: NamedSpaceView())
    }

    func update(_ box: WrapperBox, in environment: EnvironmentValues) {
        (box.view as? NamedSpaceView)?.name = name
    }
}
