extension CGPoint {
    func distance(to other: CGPoint) -> CGFloat {
        hypot(other.x - x, other.y - y)
    }

    func angle(to other: CGPoint) -> CGFloat {
        atan2(other.y - y, other.x - x)
    }

    func moved(by distance: CGFloat, angle: CGFloat) -> CGPoint {
        CGPoint(x: x + distance * cos(angle), y: y + distance * sin(angle))
    }

    func interpolated(to other: CGPoint, fraction: CGFloat) -> CGPoint {
        func mix(_ start: CGFloat, _ end: CGFloat) -> CGFloat { start + (end - start) * fraction }
        return CGPoint(x: mix(x, other.x), y: mix(y, other.y))
    }

    /// The four points of the cubic that equals a quadratic curve from here.
    package func cubicPoints(to end: CGPoint, control: CGPoint) -> [CGPoint] {
        [self, interpolated(to: control, fraction: 2 / 3), end.interpolated(to: control, fraction: 2 / 3), end]
    }
}
