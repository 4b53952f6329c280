/// Makes layers of a class that is known only at run time.
///
/// Swift allows that only through `required` initialisers, but apps' subclasses are written for a `CALayer` whose
/// initialisers are not. Every designated initialiser is dispatched through the class's table all the same, so the
/// class is viewed as one that does require them.
extension CALayer {
    /// A new layer of the class that this is called on.
    @inline(never) package static func make() -> CALayer {
        unsafeBitCast(self as CALayer.Type, to: InstantiableLayer.Type.self).init()
    }

    @inline(never) static func make(copying layer: CALayer) -> CALayer {
        unsafeBitCast(self as CALayer.Type, to: InstantiableLayer.Type.self).init(layer: layer)
    }
}

/// It is open because the compiler calls the initialisers of a class with no possible subclasses directly.
@_spi(Instantiation) open class InstantiableLayer: CALayer {
    public required override init() {
        super.init()
    }

    public required override init(layer: Any) {
        super.init(layer: layer)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
    }
}
