/// Shows a picker's options on a wheel. As on iOS, the label is only spoken.
public struct WheelPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        AnyView(WheelPicker(configuration: configuration))
    }
}

extension PickerStyle where Self == WheelPickerStyle {
    public static var wheel: Self { Self() }
}
