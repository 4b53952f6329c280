/// How a view comes and goes, when that is animated.
public struct AnyTransition: Sendable {
    /// How a view looks just before it has come, or just after it has gone.
    struct Phase: Equatable, Sendable {
        var base: VisualEffect = .identity
        /// A move by fractions of the view's own size.
        var slide: CGSize = .zero
        var anchor: UnitPoint = .center
        var animation: Animation?

        func effect(size: CGSize, isRightToLeft: Bool) -> VisualEffect {
            let offset = CGSize(width: slide.width * size.width, height: slide.height * size.height)
            return base.combined(with: VisualEffect(offset: offset)).mirrored(isRightToLeft)
        }

        func combined(with other: Phase) -> Phase {
            Phase(
                base: base.combined(with: other.base),
                slide: CGSize(width: slide.width + other.slide.width, height: slide.height + other.slide.height),
                anchor: anchor == .center ? other.anchor : anchor, animation: animation ?? other.animation)
        }
    }

    var insertion: Phase
    var removal: Phase

    public static let identity: AnyTransition = AnyTransition(Phase())
    public static let opacity: AnyTransition = AnyTransition(Phase(base: VisualEffect(opacity: 0)))
    public static var scale: AnyTransition { scale(scale: 1e-5) }
    public static var slide: AnyTransition {
        asymmetric(insertion: move(edge: .leading), removal: move(edge: .trailing))
    }

    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
        AnyTransition(Phase(base: VisualEffect(scale: CGSize(width: scale, height: scale)), anchor: anchor))
    }

    public static func offset(_ offset: CGSize) -> AnyTransition {
        AnyTransition(Phase(base: VisualEffect(offset: offset)))
    }

    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition {
        offset(CGSize(width: x, height: y))
    }

    public static func move(edge: Edge) -> AnyTransition {
        let slide =
            switch edge {
            case .top: CGSize(width: 0, height: -1)
            case .leading: CGSize(width: -1, height: 0)
            case .bottom: CGSize(width: 0, height: 1)
            case .trailing: CGSize(width: 1, height: 0)
            }
        return AnyTransition(Phase(slide: slide))
    }

    public static func push(from edge: Edge) -> AnyTransition {
        var transition = move(edge: edge).combined(with: opacity)
        transition.removal.slide = CGSize(
            width: -transition.removal.slide.width, height: -transition.removal.slide.height)
        return transition
    }

    public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
        AnyTransition(insertion: insertion.insertion, removal: removal.removal)
    }

    public func combined(with other: AnyTransition) -> AnyTransition {
        AnyTransition(
            insertion: insertion.combined(with: other.insertion), removal: removal.combined(with: other.removal))
    }

    public func animation(_ animation: Animation?) -> AnyTransition {
        var copy = self
        copy.insertion.animation = animation
        copy.removal.animation = animation
        return copy
    }
}

extension AnyTransition {
    private init(_ phase: Phase) {
        self.init(insertion: phase, removal: phase)
    }
}

enum TransitionTrait: TraitKey {
    typealias Value = AnyTransition
}

extension View {
    public func transition(_ transition: AnyTransition) -> some View {
        trait(TransitionTrait.self, transition)
    }
}
