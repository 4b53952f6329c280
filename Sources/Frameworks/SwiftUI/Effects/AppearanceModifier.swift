/// A modifier that leaves layout alone, and sets something on a view of its own when that view is placed.
@MainActor
protocol AppearanceModifier: BoxModifier {
    associatedtype Surface: BoxView = BoxView
    associatedtype Value = Self

    /// What `show` needs, with the environment taken into account.
    func value(in environment: EnvironmentValues) -> Value
    static func show(_ value: Value, on view: Surface, animation: Animation?)
    static func makeView() -> Surface
}

extension AppearanceModifier {
    func makeBox(around content: Box, in node: Node) -> AppearanceBox<Self> {
        AppearanceBox(content: content, node: node, view: Self.makeView())
    }

    func update(_ box: AppearanceBox<Self>, in environment: EnvironmentValues) {
        let value = value(in: environment)
        if let oldValue = box.value, ValueComparison.areEqual(oldValue, value) { return }
        box.value = value
        box.invalidateAppearance()
    }
}

extension AppearanceModifier where Value == Self {
    func value(in environment: EnvironmentValues) -> Self { self }
}

final class AppearanceBox<Modifier: AppearanceModifier>: WrapperBox {
    fileprivate var value: Modifier.Value?

    override func layOut(_ placement: Placement, motion: Motion) {
        if let value, let view = view as? Modifier.Surface {
            Modifier.show(value, on: view, animation: motion.animation)
        }
        super.layOut(placement, motion: motion)
    }
}
