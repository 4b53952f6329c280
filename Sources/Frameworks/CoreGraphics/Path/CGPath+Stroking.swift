/// The shape of a line's ends.
public enum CGLineCap: Int32, Sendable {
    case butt, round, square
}

/// The shape of a line's corners.
public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel
}

extension CGPath {
    /// A path whose inside, by the winding rule, is what stroking this one would paint.
    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        let stroker = Stroker(radius: lineWidth / 2, cap: lineCap, join: lineJoin, miterLimit: miterLimit)
        for subpath in subpaths where !subpath.segments.isEmpty {
            stroker.add(subpath)
        }
        return stroker.outline.applying(transform)
    }
}

/// Outlines a line by walking up one side of it and back down the other.
private struct Stroker {
    /// Points nearer together than this give no reliable direction.
    private static let shortestStep: CGFloat = 1e-6

    let radius: CGFloat
    let cap: CGLineCap
    let join: CGLineJoin
    let miterLimit: CGFloat
    let outline: CGMutablePath = CGMutablePath()

    func add(_ subpath: Subpath) {
        var points: [CGPoint] = []
        for point in subpath.polyline where (points.last?.distance(to: point) ?? 1) > Self.shortestStep {
            points.append(point)
        }
        if points.count == 1 {
            points.append(points[0].moved(by: Self.shortestStep, angle: 0))
        }
        let sides = [points, points.reversed()]
        if subpath.isClosed, points.count > 2 {
            for side in sides {
                outline.move(to: side[0].moved(by: radius, angle: side[0].angle(to: side[1]) - .pi / 2))
                addJoins(along: side + [side[1]])
                outline.closeSubpath()
            }
        } else {
            outline.move(to: points[0].moved(by: radius, angle: points[0].angle(to: points[1]) - .pi / 2))
            for side in sides {
                addJoins(along: side)
                addCap(at: side[side.count - 1], heading: side[side.count - 2].angle(to: side[side.count - 1]))
            }
            outline.closeSubpath()
        }
    }

    private func addJoins(along points: [CGPoint]) {
        for index in 1..<(points.count - 1) {
            let corner = points[index]
            let heading = points[index - 1].angle(to: corner)
            let bend = (corner.angle(to: points[index + 1]) - heading).remainder(dividingBy: 2 * .pi)
            let side = heading - .pi / 2
            let miter = 1 / cos(bend / 2)
            outline.addLine(to: corner.moved(by: radius, angle: side))
            if bend < 0 {
                // On the inside of a bend, going through the corner keeps the winding positive everywhere.
                outline.addLine(to: corner)
            } else if join == .round {
                outline.addRelativeArc(center: corner, radius: radius, startAngle: side, delta: bend)
            } else if join == .miter, miter <= miterLimit {
                outline.addLine(to: corner.moved(by: radius * miter, angle: side + bend / 2))
            }
            outline.addLine(to: corner.moved(by: radius, angle: side + bend))
        }
    }

    private func addCap(at end: CGPoint, heading: CGFloat) {
        if cap == .round {
            outline.addRelativeArc(center: end, radius: radius, startAngle: heading - .pi / 2, delta: .pi)
            return
        }
        let tip = cap == .square ? end.moved(by: radius, angle: heading) : end
        outline.addLine(to: tip.moved(by: radius, angle: heading - .pi / 2))
        outline.addLine(to: tip.moved(by: radius, angle: heading + .pi / 2))
    }
}
