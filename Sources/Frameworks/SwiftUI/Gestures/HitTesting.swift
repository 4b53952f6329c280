extension View {
    public func allowsHitTesting(_ enabled: Bool) -> some View {
        wrappingBoxes(in: HitTesting(isEnabled: enabled))
    }

    /// Makes the view take touches within a shape, whether or not it draws there.
    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
        wrappingBoxes(in: ContentShape(shape: shape, usesEvenOddRule: eoFill))
    }
}

private struct HitTesting: AppearanceModifier {
    let isEnabled: Bool

    static func makeView() -> BoxView { BoxView() }

    static func show(_ value: Self, on view: BoxView, animation: Animation?) {
        view.isUserInteractionEnabled = value.isEnabled
    }
}

private struct ContentShape<Content: Shape>: AppearanceModifier {
    let shape: Content
    let usesEvenOddRule: Bool

    static func makeView() -> ContentShapeView { ContentShapeView() }

    static func show(_ value: Self, on view: ContentShapeView, animation: Animation?) {
        view.contains = { point, bounds in value.shape.path(in: bounds).contains(point, eoFill: value.usesEvenOddRule) }
    }
}

private final class ContentShapeView: BoxView {
    var contains: (CGPoint, CGRect) -> Bool = { _, _ in false }

    override func draws(at point: CGPoint) -> Bool { true }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        contains(point, bounds) ? super.hitTest(point, with: event) : nil
    }
}
