/// A choice of a rectangle's corners, with the same bits as `UIRectCorner` and `CACornerMask`.
package struct RectCorners: OptionSet, Hashable, Sendable {
    package static let topLeft: RectCorners = RectCorners(rawValue: 1)
    package static let topRight: RectCorners = RectCorners(rawValue: 2)
    package static let bottomLeft: RectCorners = RectCorners(rawValue: 4)
    package static let bottomRight: RectCorners = RectCorners(rawValue: 8)
    package static let all: RectCorners = RectCorners(rawValue: 15)

    package let rawValue: UInt

    package init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

extension CGPath {
    /// How far a continuous corner reaches along each side, in radii.
    package static let continuousCornerReach: CGFloat = 1.528665

    /// A rectangle whose corners ease into the sides, as those of iOS's own components do.
    package static func continuousRoundedRect(_ rect: CGRect, radius: CGFloat, corners: RectCorners = .all) -> CGPath {
        roundedRect(rect, radius: radius, corners: corners, corner: continuousCorner)
    }

    /// A rectangle whose corners are quarter circles.
    package static func circularRoundedRect(_ rect: CGRect, radius: CGFloat, corners: RectCorners = .all) -> CGPath {
        roundedRect(rect, radius: radius, corners: corners) { _, _ in
            let handle: CGFloat = 1 - 0.552285
            return [CGPoint(x: 1, y: 0), CGPoint(x: handle, y: 0), CGPoint(x: 0, y: handle), CGPoint(x: 0, y: 1)]
        }
    }

    /// Three cubics, with the control points measured from iOS's outline. On a side too short for the whole
    /// transition it tightens towards a circle's, so that a capsule stays smooth.
    private static func continuousCorner(roomBefore: CGFloat, roomAfter: CGFloat) -> [CGPoint] {
        func transition(room: CGFloat) -> [CGPoint] {
            let reach = min(continuousCornerReach, room)
            let squeeze = (continuousCornerReach - reach) / (continuousCornerReach - 1)
            return [
                CGPoint(x: reach, y: 0),
                CGPoint(x: 1.088493, y: 0).interpolated(to: CGPoint(x: 0.872, y: 0), fraction: squeeze),
                CGPoint(x: 0.868407, y: 0).interpolated(to: CGPoint(x: 0.752, y: 0.031), fraction: squeeze),
                CGPoint(x: 0.631494, y: 0.074911),
                CGPoint(x: 0.372824, y: 0.169060),
            ]
        }
        return transition(room: roomBefore) + transition(room: roomAfter).reversed().map { CGPoint(x: $0.y, y: $0.x) }
    }

    /// - Parameter corner: Given the room on the two sides, a start point and three points for each cubic. All are in
    ///   radii from the corner, with x along the side that comes in and y along the side that goes out.
    private static func roundedRect(
        _ rect: CGRect, radius: CGFloat, corners: RectCorners, corner: (CGFloat, CGFloat) -> [CGPoint]
    ) -> CGPath {
        func room(_ length: CGFloat, sharedBy first: RectCorners, or second: RectCorners) -> CGFloat {
            corners.isSuperset(of: first) || corners.isSuperset(of: second) ? length / 2 : length
        }
        let across = room(rect.width, sharedBy: [.topLeft, .topRight], or: [.bottomLeft, .bottomRight])
        let down = room(rect.height, sharedBy: [.topLeft, .bottomLeft], or: [.topRight, .bottomRight])
        let radius = min(radius, across, down)
        guard radius > 0, !rect.isNull else { return CGPath(rect: rect, transform: nil) }
        let placements: [(RectCorners, CGAffineTransform)] = [
            (.bottomRight, CGAffineTransform(0, -radius, -radius, 0, rect.maxX, rect.maxY)),
            (.bottomLeft, CGAffineTransform(radius, 0, 0, -radius, rect.minX, rect.maxY)),
            (.topLeft, CGAffineTransform(0, radius, radius, 0, rect.minX, rect.minY)),
            (.topRight, CGAffineTransform(-radius, 0, 0, radius, rect.maxX, rect.minY)),
        ]
        let path = CGMutablePath()
        path.move(to: CGPoint(x: rect.maxX, y: corners.contains(.bottomRight) ? rect.maxY - down : rect.minY + down))
        for (which, placement) in placements {
            let (before, after) = placement.a == 0 ? (down, across) : (across, down)
            let shape = corners.contains(which) ? corner(before / radius, after / radius) : [.zero]
            let points = shape.map { $0.applying(placement) }
            path.addLine(to: points[0])
            for index in stride(from: 1, to: points.count, by: 3) {
                path.addCurve(to: points[index + 2], control1: points[index], control2: points[index + 1])
            }
        }
        path.closeSubpath()
        return CGPath(elements: path.elements)
    }
}
