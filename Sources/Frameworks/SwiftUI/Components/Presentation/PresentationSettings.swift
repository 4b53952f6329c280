/// The form that a presentation takes in a compact size class.
public struct PresentationAdaptation: Sendable {
    let style: UIModalPresentationStyle

    public static var automatic: PresentationAdaptation { Self(style: .automatic) }
    public static var none: PresentationAdaptation { Self(style: .none) }
    public static var popover: PresentationAdaptation { Self(style: .popover) }
    public static var sheet: PresentationAdaptation { Self(style: .pageSheet) }
    public static var fullScreenCover: PresentationAdaptation { Self(style: .fullScreen) }
}

/// Whether the views behind a sheet take touches.
public struct PresentationBackgroundInteraction: Sendable {
    let largestUndimmedDetent: PresentationDetent?

    public static var automatic: PresentationBackgroundInteraction { disabled }
    public static var disabled: PresentationBackgroundInteraction { Self(largestUndimmedDetent: nil) }
    public static var enabled: PresentationBackgroundInteraction { enabled(upThrough: .large) }

    public static func enabled(upThrough detent: PresentationDetent) -> PresentationBackgroundInteraction {
        Self(largestUndimmedDetent: detent)
    }
}

/// Whether a swipe up a sheet's scroll view first makes the sheet taller.
public struct PresentationContentInteraction: Equatable, Sendable {
    let resizes: Bool

    public static var automatic: PresentationContentInteraction { resizes }
    public static var resizes: PresentationContentInteraction { Self(resizes: true) }
    public static var scrolls: PresentationContentInteraction { Self(resizes: false) }
}

/// What the content of a presentation says of it. Nil is where it says nothing.
struct PresentationSettings: PreferenceKey {
    struct Detents {
        let all: Set<PresentationDetent>
        var selected: PresentationDetent?
        var select: (PresentationDetent) -> Void = { _ in }
    }

    var detents: Detents?
    var dragIndicator: Visibility?
    var cornerRadius: CGFloat?
    var background: (any View)?
    var adaptation: (horizontal: PresentationAdaptation, vertical: PresentationAdaptation)?
    var backgroundInteraction: PresentationBackgroundInteraction?
    var contentInteraction: PresentationContentInteraction?

    static var defaultValue: Self { Self() }

    static func reduce(value: inout Self, nextValue: () -> Self) {
        let next = nextValue()
        value.detents = value.detents ?? next.detents
        value.dragIndicator = value.dragIndicator ?? next.dragIndicator
        value.cornerRadius = value.cornerRadius ?? next.cornerRadius
        value.background = value.background ?? next.background
        value.adaptation = value.adaptation ?? next.adaptation
        value.backgroundInteraction = value.backgroundInteraction ?? next.backgroundInteraction
        value.contentInteraction = value.contentInteraction ?? next.contentInteraction
    }
}

extension View {
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        presentationSetting(\.detents, PresentationSettings.Detents(all: detents))
    }

    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        DeferredView {
            presentationSetting(
                \.detents,
                PresentationSettings.Detents(all: detents, selected: selection.wrappedValue) {
                    selection.wrappedValue = $0
                })
        }
    }

    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        presentationSetting(\.dragIndicator, visibility)
    }

    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        presentationSetting(\.cornerRadius, cornerRadius)
    }

    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        presentationBackground { Rectangle().fill(style) }
    }

    public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View)
        -> some View
    {
        let background = ZStack(alignment: alignment) { content() }
        return presentationSetting(
            \.background, background.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment))
    }

    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
        presentationCompactAdaptation(horizontal: adaptation, vertical: adaptation)
    }

    public func presentationCompactAdaptation(
        horizontal horizontalAdaptation: PresentationAdaptation, vertical verticalAdaptation: PresentationAdaptation
    ) -> some View {
        presentationSetting(\.adaptation, (horizontal: horizontalAdaptation, vertical: verticalAdaptation))
    }

    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        presentationSetting(\.backgroundInteraction, interaction)
    }

    public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View {
        presentationSetting(\.contentInteraction, behavior)
    }

    /// Gives a setting unless a view inside has given it.
    private func presentationSetting<Value>(_ setting: WritableKeyPath<PresentationSettings, Value?>, _ value: Value?)
        -> some View
    {
        transformPreference(PresentationSettings.self) { $0[keyPath: setting] = $0[keyPath: setting] ?? value }
    }
}
