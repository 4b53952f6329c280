import QuartzCore

extension PopoverPlacement {
    /// The edge of the body and the arrow, in the coordinates of `frame`.
    ///
    /// It is drawn with the arrow on top and then turned. It always has the same elements, so that it can animate.
    func outline(cornerRadius: CGFloat) -> CGPath {
        let isSideways = direction == .left || direction == .right
        let size = isSideways ? CGSize(width: body.height, height: body.width) : body.size
        let rise: CGFloat = direction.isEmpty ? 0 : PopoverMetrics.arrowHeight
        let radius = min(max(0, cornerRadius), size.width / 2, size.height / 2)
        let halfWidth = min(PopoverMetrics.arrowWidth / 2, size.width / 2)
        let aim = isSideways ? target.y - body.minY : target.x - body.minX
        let tip = max(halfWidth, min(aim, size.width - halfWidth))
        // An arrow near a corner takes the room that the corner's curve would have had.
        func topRadius(room: CGFloat) -> CGFloat { rise == 0 ? radius : min(radius, room - halfWidth) }
        let corners: [(point: CGPoint, radius: CGFloat)] = [
            (CGPoint(x: 0, y: rise), topRadius(room: tip)),
            (CGPoint(x: tip - halfWidth, y: rise), PopoverMetrics.arrowBaseRounding),
            (CGPoint(x: tip, y: 0), PopoverMetrics.arrowTipRounding),
            (CGPoint(x: tip + halfWidth, y: rise), PopoverMetrics.arrowBaseRounding),
            (CGPoint(x: size.width, y: rise), topRadius(room: size.width - tip)),
            (CGPoint(x: size.width, y: rise + size.height), radius),
            (CGPoint(x: 0, y: rise + size.height), radius),
        ]
        return Self.roundedPolygon(corners, transform: turn(depth: rise + size.height))
    }

    private func turn(depth: CGFloat) -> CGAffineTransform {
        switch direction {
        case .down: CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: depth)
        case .left: CGAffineTransform(a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0)
        case .right: CGAffineTransform(a: 0, b: 1, c: -1, d: 0, tx: depth, ty: 0)
        default: .identity
        }
    }

    /// Each corner's curve starts and ends `radius` from its point.
    private static func roundedPolygon(_ corners: [(point: CGPoint, radius: CGFloat)], transform: CGAffineTransform)
        -> CGPath
    {
        // Where a quarter circle's control points are, as a fraction of the radius from the corner.
        let controlFraction: CGFloat = 0.448
        let path = CGMutablePath()
        for (index, corner) in corners.enumerated() {
            func toward(_ step: Int, _ fraction: CGFloat) -> CGPoint {
                let other = corners[(index + step + corners.count) % corners.count].point
                let (dx, dy) = (other.x - corner.point.x, other.y - corner.point.y)
                let length = hypot(dx, dy)
                let part: CGFloat = length > 0 ? fraction * min(corner.radius, length) / length : 0
                return CGPoint(x: corner.point.x + dx * part, y: corner.point.y + dy * part)
            }
            if index == 0 {
                path.move(to: toward(-1, 1), transform: transform)
            } else {
                path.addLine(to: toward(-1, 1), transform: transform)
            }
            path.addCurve(
                to: toward(1, 1), control1: toward(-1, controlFraction), control2: toward(1, controlFraction),
                transform: transform)
        }
        path.closeSubpath()
        return path
    }
}
