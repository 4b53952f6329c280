public struct NavigationLinkPickerStyle: PickerStyle {
    public nonisolated init() {}

    public func _makeBody(_ configuration: _PickerConfiguration) -> AnyView {
        Unsupported.warn("PickerStyle.navigationLink")
        return SegmentedPickerStyle()._makeBody(configuration)
    }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
    public static var navigationLink: Self { Self() }
}
