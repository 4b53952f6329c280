private struct LabelVisibility {
    let isHidden: Bool
}

extension EnvironmentValues {
    var hidesLabels: Bool {
        get { (self[TypeKey<LabelVisibility>()])?.isHidden ?? false }
        set { self[TypeKey()] = LabelVisibility(isHidden: newValue) }
    }
}

extension View {
    /// Hides the labels of controls. They still name their controls for assistive technology.
    public func labelsHidden() -> some View {
        environment(\.hidesLabels, true)
    }
}

extension Subtree {
    /// Takes a label that is never shown, and returns its words.
    func words(of label: some View, in environment: EnvironmentValues) -> String? {
        setContent(label, in: environment)
        let words = list.boxes.flatMap { $0.descendants(ofType: TextBox.self) }.map(\.string)
        return words.isEmpty ? nil : words.joined(separator: ", ")
    }
}
