public enum ScrollIndicatorVisibility: Equatable, Sendable {
    case automatic, visible, hidden, never
}

/// What the modifiers above a scroll view or a list say of it.
struct ScrollSettings: Equatable {
    var isEnabled: Bool = true
    var hiddenIndicators: Axis.Set = []
    var hidesBackground: Bool = false
}

extension EnvironmentValues {
    var scrolling: ScrollSettings {
        get { self[TypeKey()] ?? ScrollSettings() }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    public func scrollDisabled(_ disabled: Bool) -> some View {
        transformEnvironment(\.scrolling.isEnabled) { $0 = $0 && !disabled }
    }

    public func scrollIndicators(
        _ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal]
    ) -> some View {
        transformEnvironment(\.scrolling.hiddenIndicators) { hidden in
            hidden = visibility == .hidden || visibility == .never ? hidden.union(axes) : hidden.subtracting(axes)
        }
    }

    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.scrolling.hidesBackground, visibility == .hidden)
    }
}

extension UIScrollView {
    func apply(_ settings: ScrollSettings, showsIndicators: Bool = true) {
        if isScrollEnabled != settings.isEnabled { isScrollEnabled = settings.isEnabled }
        showsVerticalScrollIndicator = showsIndicators && !settings.hiddenIndicators.contains(.vertical)
        showsHorizontalScrollIndicator = showsIndicators && !settings.hiddenIndicators.contains(.horizontal)
    }
}
