/// Makes layers of a class that is known only at run time.
///
/// Swift allows that only through `required` initialisers, but apps' subclasses are written for a `CALayer` whose
/// initialisers are not. Every designated initialiser is dispatched through the class's table all the same, so the
/// class is viewed as one that does require them. Optimisation is off because it would believe the cast.
extension CALayer {
    /// A new layer of the class that this is called on.
    @_optimize(none) @inline(never) package static func make() -> CALayer {
        unsafeBitCast(self as CALayer.Type, to: InstantiableLayer.Type.self).init()
    }

    @_optimize(none) @inline(never) static func make(copying layer: CALayer) -> CALayer {
        unsafeBitCast(self as CALayer.Type, to: InstantiableLayer.Type.self).init(layer: layer)
    }
}

private class InstantiableLayer: CALayer {
    required override init() {
        super.init()
    }

    required override init(layer: Any) {
        super.init(layer: layer)
    }

    required init?(coder: NSCoder) {
        super.init(coder: coder)
    }
}
