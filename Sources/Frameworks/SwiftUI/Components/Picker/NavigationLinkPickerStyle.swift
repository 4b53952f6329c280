/// Shows the chosen option in a row that leads to a list of them all.
public struct NavigationLinkPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        AnyView(LinkPicker(configuration: configuration))
    }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
    public static var navigationLink: Self { Self() }
}

private struct LinkPicker: View {
    let configuration: _PickerConfiguration

    var body: some View {
        NavigationLink {
            OptionScreen(configuration: configuration)
        } label: {
            PickerRow(
                label: configuration.label,
                value: ChosenOption(configuration: configuration).foregroundStyle(.secondary))
        }
    }
}

private struct OptionScreen: View {
    let configuration: _PickerConfiguration
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        List { configuration.content.wrappingBoxes(in: OptionRows(choice: configuration.choice) { dismiss() }) }
            .navigationTitle(configuration.label.content as? Text ?? Text(verbatim: ""))
            .navigationBarTitleDisplayMode(.inline)
    }
}
