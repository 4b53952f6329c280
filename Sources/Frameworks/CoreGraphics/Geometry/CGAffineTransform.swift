/// A 2D affine map: `x' = a x + c y + tx` and `y' = b x + d y + ty`.
public struct CGAffineTransform: Hashable, Codable, Sendable {
    public static let identity: CGAffineTransform = CGAffineTransform(1, 0, 0, 1, 0, 0)

    public var a: CGFloat
    public var b: CGFloat
    public var c: CGFloat
    public var d: CGFloat
    public var tx: CGFloat
    public var ty: CGFloat

    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    public init() {
        self.init(0, 0, 0, 0, 0, 0)
    }

    public init(translationX tx: CGFloat, y ty: CGFloat) {
        self.init(1, 0, 0, 1, tx, ty)
    }

    public init(scaleX sx: CGFloat, y sy: CGFloat) {
        self.init(sx, 0, 0, sy, 0, 0)
    }

    public init(rotationAngle angle: CGFloat) {
        self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0)
    }

    public var isIdentity: Bool { self == .identity }

    /// This transform followed by `other`.
    public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
        let first = CGSize(width: a, height: b).applying(other)
        let second = CGSize(width: c, height: d).applying(other)
        let origin = CGPoint(x: tx, y: ty).applying(other)
        return CGAffineTransform(first.width, first.height, second.width, second.height, origin.x, origin.y)
    }

    public func translatedBy(x tx: CGFloat, y ty: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: tx, y: ty).concatenating(self)
    }

    public func scaledBy(x sx: CGFloat, y sy: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: sx, y: sy).concatenating(self)
    }

    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The inverse, or the transform itself if it has none.
    public func inverted() -> CGAffineTransform {
        guard isInvertible else { return self }
        let linear = CGAffineTransform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
        return linear.translatedBy(x: -tx, y: -ty)
    }

    package var determinant: CGFloat { a * d - b * c }

    /// Whether the transform is finite and does not flatten the plane.
    package var isInvertible: Bool { determinant.isNormal && tx.isFinite && ty.isFinite }

    /// The factor by which lengths grow, on average over all directions.
    package var meanScale: CGFloat { abs(determinant).squareRoot() }
}

extension CGPoint {
    public func applying(_ transform: CGAffineTransform) -> CGPoint {
        let moved = CGSize(width: x, height: y).applying(transform)
        return CGPoint(x: moved.width + transform.tx, y: moved.height + transform.ty)
    }
}

extension CGSize {
    public func applying(_ transform: CGAffineTransform) -> CGSize {
        let newWidth: CGFloat = transform.a * width + transform.c * height
        let newHeight: CGFloat = transform.b * width + transform.d * height
        return CGSize(width: newWidth, height: newHeight)
    }
}

extension CGRect {
    /// The smallest rectangle that holds the transformed corners.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
        guard !isNull else { return self }
        if transform.b == 0, transform.c == 0 {
            return CGRect(origin: origin.applying(transform), size: size.applying(transform)).standardized
        }
        return CGRect(enclosing: cornerPoints.map { $0.applying(transform) })
    }
}
