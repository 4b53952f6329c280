/// Shows a toggle as a button, which gains a background while it is on.
public struct ButtonToggleStyle: ToggleStyle {
    public nonisolated init() {}

    public func makeBody(configuration: ToggleStyleConfiguration) -> some View {
        Button(
            action: ButtonAction(isOn: configuration.isOn) { configuration.isOn.toggle() }, label: configuration.label)
    }
}

extension ToggleStyle where Self == ButtonToggleStyle {
    public static var button: Self { Self() }
}
