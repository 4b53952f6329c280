public struct DefaultPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        Unsupported.warn("PickerStyle.automatic")
        return SegmentedPickerStyle()._makeBody(configuration)
    }
}

extension PickerStyle where Self == DefaultPickerStyle {
    public static var automatic: Self { Self() }
}
