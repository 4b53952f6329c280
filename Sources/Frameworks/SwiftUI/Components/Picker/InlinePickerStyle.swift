public struct InlinePickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        Unsupported.warn("PickerStyle.inline")
        return SegmentedPickerStyle()._makeBody(configuration)
    }
}

extension PickerStyle where Self == InlinePickerStyle {
    public static var inline: Self { Self() }
}
