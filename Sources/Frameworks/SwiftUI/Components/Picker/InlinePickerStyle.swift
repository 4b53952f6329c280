/// Shows every option in place: as rows in a list, and elsewhere on a wheel.
public struct InlinePickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        AnyView(InlinePicker(configuration: configuration))
    }
}

extension PickerStyle where Self == InlinePickerStyle {
    public static var inline: Self { Self() }
}

private struct InlinePicker: View {
    let configuration: _PickerConfiguration
    @Environment(\.surroundings) private var surroundings: Surroundings
    @Environment(\.hidesLabels) private var hidesLabel: Bool

    var body: some View {
        if surroundings.isList {
            if !hidesLabel { configuration.label }
            configuration.content.wrappingBoxes(in: OptionRows(choice: configuration.choice))
        } else {
            WheelPickerStyle()._makeBody(configuration)
        }
    }
}
