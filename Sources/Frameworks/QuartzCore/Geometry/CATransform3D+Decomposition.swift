/// Splits a transform into parts that can each be interpolated, so that a rotation turns rather than shrinks.
///
/// The sixteen numbers are translation, scale, rotation (an axis as long as its angle), shear, and the last column.
extension CATransform3D: AnimatableValue {
    private typealias Row = SIMD3<Double>

    /// Where the turn in the plane of the screen lies among the components.
    private static let planeAngleIndex: Int = 8

    var components: [CGFloat] {
        let entries = entries.map { Double($0) }
        var axes = [0, 4, 8].map { Row(entries[$0..<($0 + 3)]) }
        var scale = Row.zero
        var shear: [Double] = []
        for index in 0..<3 {
            for earlier in 0..<index {
                let overlap = (axes[index] * axes[earlier]).sum()
                axes[index] -= axes[earlier] * overlap
                shear.append(overlap)
            }
            scale[index] = Self.length(axes[index])
            axes[index] = scale[index] > 0 ? axes[index] / scale[index] : Self.axis(index, completing: axes)
        }
        if (Self.cross(axes[0], axes[1]) * axes[2]).sum() < 0 {
            let mirrored = axes[0].x < axes[1].y ? 0 : 1
            axes[mirrored] = -axes[mirrored]
            scale[mirrored] = -scale[mirrored]
            for index in [[0, 1], [2]][mirrored] {
                shear[index] = -shear[index]
            }
        }
        let rotation = Self.rotation(of: axes)
        let linear: [Double] = [scale.x, scale.y, scale.z, rotation.x, rotation.y, rotation.z] + shear
        return [m41, m42, m43] + linear.map { CGFloat($0) } + [m14, m24, m34, m44]
    }

    init(components: [CGFloat]) {
        var stretch = CATransform3DMakeScale(components[3], components[4], components[5])
        (stretch.m21, stretch.m31, stretch.m32) = (components[9], components[10], components[11])
        let (x, y, z) = (components[6], components[7], components[8])
        self = CATransform3DConcat(stretch, CATransform3DMakeRotation(hypot(hypot(x, y), z), x, y, z))
        (m41, m42, m43) = (components[0], components[1], components[2])
        (m14, m24, m34, m44) = (components[12], components[13], components[14], components[15])
    }

    /// Winds the start's angle so that a turn in the plane goes the short way round.
    static func align(_ start: [CGFloat], with end: [CGFloat]) -> [CGFloat] {
        let angle = planeAngleIndex
        guard abs(start[angle] - end[angle]) > .pi + 1e-9 else { return start }
        var start = start
        start[angle] += start[angle] < end[angle] ? 2 * .pi : -2 * .pi
        return start
    }

    private static func rotation(of axes: [Row]) -> Row {
        let twist = Row(axes[1].z - axes[2].y, axes[2].x - axes[0].z, axes[0].y - axes[1].x)
        let angle = atan2(length(twist), axes[0].x + axes[1].y + axes[2].z - 1)
        guard angle > 3 else { return angle > 0 ? twist * (angle / length(twist)) : .zero }
        // Near half a turn the twist vanishes, and the axis is read from the symmetric part instead.
        let largest = (0..<3).max { axes[$0][$0] < axes[$1][$1] } ?? 2
        var axis = axes[largest] + Row(axes.map { $0[largest] })
        axis[largest] -= 2 * cos(angle)
        return axis * (((axis * twist).sum() < 0 ? -angle : angle) / length(axis))
    }

    /// A direction for an axis that has been scaled to nothing.
    private static func axis(_ index: Int, completing axes: [Row]) -> Row {
        let normal = cross(axes[(index + 1) % 3], axes[(index + 2) % 3])
        guard length(normal) == 0 else { return normal / length(normal) }
        var unit = Row.zero
        unit[index] = 1
        return unit
    }

    private static func length(_ row: Row) -> Double {
        (row * row).sum().squareRoot()
    }

    private static func cross(_ first: Row, _ second: Row) -> Row {
        let (next, previous) = (SIMD3<Int>(1, 2, 0), SIMD3<Int>(2, 0, 1))
        let forward: Row = first[next] * second[previous]
        return forward - first[previous] * second[next]
    }
}
