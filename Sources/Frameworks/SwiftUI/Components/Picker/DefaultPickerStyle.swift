/// The usual look of a picker, which is a pop-up button.
public struct DefaultPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        AnyView(PopUpPicker(configuration: configuration))
    }
}

extension PickerStyle where Self == DefaultPickerStyle {
    public static var automatic: Self { Self() }
}
