public struct WheelPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        Unsupported.warn("PickerStyle.wheel")
        return SegmentedPickerStyle()._makeBody(configuration)
    }
}

extension PickerStyle where Self == WheelPickerStyle {
    public static var wheel: Self { Self() }
}
