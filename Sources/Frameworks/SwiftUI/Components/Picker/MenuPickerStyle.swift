public struct MenuPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        Unsupported.warn("PickerStyle.menu")
        return SegmentedPickerStyle()._makeBody(configuration)
    }
}

extension PickerStyle where Self == MenuPickerStyle {
    public static var menu: Self { Self() }
}
