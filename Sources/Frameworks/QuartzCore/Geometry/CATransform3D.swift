// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// A 4 by 4 matrix that multiplies row vectors, so the translation is in the last row.
public struct CATransform3D: Equatable, Sendable {
    public var m11: CGFloat
    public var m12: CGFloat
    public var m13: CGFloat
    public var m14: CGFloat
    public var m21: CGFloat
    public var m22: CGFloat
    public var m23: CGFloat
    public var m24: CGFloat
    public var m31: CGFloat
    public var m32: CGFloat
    public var m33: CGFloat
    public var m34: CGFloat
    public var m41: CGFloat
    public var m42: CGFloat
    public var m43: CGFloat
    public var m44: CGFloat

    public init(
        m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat, m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
        m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat, m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m14 = m14
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m24 = m24
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
        self.m34 = m34
        self.m41 = m41
        self.m42 = m42
        self.m43 = m43
        self.m44 = m44
    }

    public init() {
        self.init(entries: Array(repeating: 0, count: 16))
    }

    init(entries: [CGFloat]) {
        self.init(
            m11: entries[0], m12: entries[1], m13: entries[2], m14: entries[3], m21: entries[4], m22: entries[5],
            m23: entries[6], m24: entries[7], m31: entries[8], m32: entries[9], m33: entries[10], m34: entries[11],
            m41: entries[12], m42: entries[13], m43: entries[14], m44: entries[15])
    }

    /// Row by row.
    var entries: [CGFloat] { [m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44] }
}

public let CATransform3DIdentity: CATransform3D = CATransform3D(entries: (0..<16).map { $0.isMultiple(of: 5) ? 1 : 0 })

public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool {
    t == CATransform3DIdentity
}

public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool {
    a == b
}

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    var result = CATransform3DIdentity
    (result.m41, result.m42, result.m43) = (tx, ty, tz)
    return result
}

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    var result = CATransform3DIdentity
    (result.m11, result.m22, result.m33) = (sx, sy, sz)
    return result
}

public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length = hypot(hypot(x, y), z)
    guard length > 0 else { return CATransform3DIdentity }
    let axis = [x / length, y / length, z / length]
    var entries = CATransform3DIdentity.entries
    for row in 0..<3 {
        for column in 0..<3 {
            entries[row * 4 + column] = axis[row] * axis[column] * (1 - cos(angle))
        }
        entries[row * 5] += cos(angle)
        entries[row * 4 + (row + 1) % 3] += axis[(row + 2) % 3] * sin(angle)
        entries[row * 4 + (row + 2) % 3] -= axis[(row + 1) % 3] * sin(angle)
    }
    return CATransform3D(entries: entries)
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
    -> CATransform3D
{
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// `a` followed by `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    let (left, right) = (a.entries, b.entries)
    var product = [CGFloat](repeating: 0, count: 16)
    for index in 0..<16 {
        let (row, column) = index.quotientAndRemainder(dividingBy: 4)
        for term in 0..<4 {
            product[index] += left[row * 4 + term] * right[term * 4 + column]
        }
    }
    return CATransform3D(entries: product)
}

/// The inverse, or `t` itself if it has none.
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D {
    let (entries, identity) = (t.entries, CATransform3DIdentity.entries)
    var rows: [[CGFloat]] = [0..<4, 4..<8, 8..<12, 12..<16].map { Array(entries[$0]) + Array(identity[$0]) }
    for column in 0..<4 {
        let largest = (column..<4).max { abs(rows[$0][column]) < abs(rows[$1][column]) }
        rows.swapAt(column, largest ?? column)
        let pivot = rows[column][column]
        guard pivot.isNormal else { return t }
        rows[column] = rows[column].map { $0 / pivot }
        for row in 0..<4 where row != column {
            let factor = rows[row][column]
            rows[row] = zip(rows[row], rows[column]).map { $0 - factor * $1 }
        }
    }
    return CATransform3D(entries: rows.flatMap { $0.suffix(4) })
}

public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    var result = CATransform3DIdentity
    (result.m11, result.m12, result.m21, result.m22, result.m41, result.m42) = (m.a, m.b, m.c, m.d, m.tx, m.ty)
    return result
}

public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(t.m11, t.m12, t.m21, t.m22, t.m41, t.m42)
}

public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool {
    t == CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t))
}
