/// Lets the bar that an item is in tell it of the bar's own colour scheme.
enum BarSchemeTrait: TraitKey {
    typealias Value = Binding<ColorScheme?>
}

/// Views that go in one bar. They have the environment of their screen, except where the bar has a scheme of its own.
struct BarItems<Content: View>: View {
    let content: Content
    let placement: ToolbarItemPlacement
    @State private var scheme: ColorScheme?

    var body: some View {
        content.fontWeight(placement.isEmphasized ? .semibold : nil)
            .transformEnvironment(\.colorScheme) { [scheme] in $0 = scheme ?? $0 }
            .trait(ToolbarPlacementTrait.self, placement)
            .trait(BarSchemeTrait.self, $scheme)
    }
}

extension UIBarButtonItem {
    /// An item that shows a box, or the space that a spacer stands for.
    static func showing(_ box: Box) -> UIBarButtonItem {
        if box.boundary(at: .leading) == .spacer {
            let width = box.size(for: ProposedViewSize(width: .infinity, height: nil)).width
            return width.isFinite ? .fixedSpace(width) : .flexibleSpace()
        }
        let host = HostView()
        host.box = box
        host.onSizeChange = { [weak host] in host?.superview?.setNeedsLayout() }
        host.onSurroundingsChange = { [weak host] in host?.followSchemeOfBar() }
        return UIBarButtonItem(customView: host)
    }
}

extension HostView {
    fileprivate func followSchemeOfBar() {
        let bar = sequence(first: self as UIView, next: \.superview).first { $0 is UINavigationBar || $0 is UIToolbar }
        guard let style = bar?.overrideUserInterfaceStyle, let binding = box?.trait(BarSchemeTrait.self) else { return }
        let scheme: ColorScheme? = style == .unspecified ? nil : style == .dark ? .dark : .light
        if binding.wrappedValue != scheme { binding.wrappedValue = scheme }
    }
}
