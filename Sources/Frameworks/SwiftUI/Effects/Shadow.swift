extension View {
    public func shadow(
        color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> some View {
        wrappingBoxes(in: Shadow(color: color, radius: radius, offset: CGSize(width: x, height: y)))
    }
}

private typealias ShadowData = AnimatablePair<RGBA.AnimatableData, AnimatablePair<CGFloat, CGSize.AnimatableData>>

private struct Shadow: AppearanceModifier {
    let color: Color
    let radius: CGFloat
    let offset: CGSize

    func value(in environment: EnvironmentValues) -> ShadowData {
        AnimatablePair(color.rgba(in: environment).animatableData, AnimatablePair(radius, offset.animatableData))
    }

    static func makeView() -> ShadowView { ShadowView() }

    static func show(_ value: ShadowData, on view: ShadowView, animation: Animation?) {
        view.shadow.set(value, animation: animation)
    }
}

private final class ShadowView: BoxView {
    lazy var shadow: AnimatedValue<ShadowData> = AnimatedValue { [weak self] data in
        guard let layer = self?.layer else { return }
        var color = RGBA.clear
        color.animatableData = data.first
        layer.shadowColor = CGColor(color)
        layer.shadowOpacity = color.alpha > 0 ? 1 : 0
        layer.shadowRadius = max(0, data.second.first)
        layer.shadowOffset.animatableData = data.second.second
    }
}
