/// The kind of component that a view is in, by which buttons, labels and sections choose their look.
enum Surroundings: Equatable {
    case standard
    case list(UITableView.Style)
    case bar

    var isList: Bool {
        if case .list = self { true } else { false }
    }
}

extension EnvironmentValues {
    var surroundings: Surroundings {
        get { self[TypeKey()] ?? .standard }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    /// For the content of a component, to which what was said of the component itself does not apply.
    func entering(_ surroundings: Surroundings) -> some View {
        environment(\.surroundings, surroundings).withoutInheritedAccessibility()
    }
}
