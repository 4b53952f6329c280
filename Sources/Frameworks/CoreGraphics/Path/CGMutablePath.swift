/// A path that is built a step at a time.
public final class CGMutablePath: CGPath, @unchecked Sendable {
    public init() {
        super.init(elements: [])
    }

    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        elements.append(.move(to: point.applying(transform)))
    }

    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        extend(with: .line(to: point), transform: transform)
    }

    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        extend(with: .quadCurve(to: end, control: control), transform: transform)
    }

    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        extend(with: .curve(to: end, control1: control1, control2: control2), transform: transform)
    }

    public func closeSubpath() {
        if !isEmpty, elements.last != .closeSubpath {
            elements.append(.closeSubpath)
        }
    }

    public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
        elements += path.applying(transform).elements
    }

    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        guard let first = points.first else { return }
        move(to: first, transform: transform)
        for point in points.dropFirst() {
            addLine(to: point, transform: transform)
        }
    }

    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        guard !rect.isNull else { return }
        addLines(between: rect.cornerPoints, transform: transform)
        closeSubpath()
    }

    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects {
            addRect(rect, transform: transform)
        }
    }

    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        guard !rect.isNull else { return }
        let circle = transform.translatedBy(x: rect.midX, y: rect.midY).scaledBy(x: rect.width / 2, y: rect.height / 2)
        move(to: CGPoint(x: 1, y: 0), transform: circle)
        addUnitArc(from: 0, delta: 2 * .pi, transform: circle)
        closeSubpath()
    }

    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let width = min(cornerWidth, rect.width / 2)
        let height = min(cornerHeight, rect.height / 2)
        guard width > 0, height > 0 else { return addRect(rect, transform: transform) }
        let stretch = height / width
        let unstretched = CGRect(x: rect.minX, y: rect.minY / stretch, width: rect.width, height: rect.height / stretch)
        addPath(.circularRoundedRect(unstretched, radius: width), transform: transform.scaledBy(x: 1, y: stretch))
    }

    /// `clockwise` is as seen with y pointing up: it means towards smaller angles.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let turn: CGFloat = 2 * .pi
        var sweep = clockwise ? startAngle - endAngle : endAngle - startAngle
        if sweep < 0 {
            sweep = turn + sweep.truncatingRemainder(dividingBy: turn)
        }
        addRelativeArc(
            center: center, radius: radius, startAngle: startAngle, delta: clockwise ? -sweep : sweep,
            transform: transform)
    }

    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        guard startAngle.isFinite, delta.isFinite else { return }
        let circle = transform.translatedBy(x: center.x, y: center.y).scaledBy(x: radius, y: radius)
        addLine(to: CGPoint(x: cos(startAngle), y: sin(startAngle)), transform: circle)
        // Whole turns after the first add nothing to see, and there could be any number of them.
        let turn: CGFloat = delta < 0 ? -2 * .pi : 2 * .pi
        let sweep = abs(delta) > abs(turn) ? turn + delta.truncatingRemainder(dividingBy: turn) : delta
        addUnitArc(from: startAngle, delta: sweep, transform: circle)
    }

    /// Rounds the corner at `tangent1End`, between the current point and `tangent2End`.
    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let incoming = currentPoint.applying(transform.inverted()).angle(to: tangent1End)
        let bend = (tangent1End.angle(to: tangent2End) - incoming).remainder(dividingBy: 2 * .pi)
        guard !isEmpty, radius > 0, abs(sin(bend)) > 1e-9 else { return addLine(to: tangent1End, transform: transform) }
        let side: CGFloat = bend > 0 ? .pi / 2 : -.pi / 2
        let start = tangent1End.moved(by: -radius * tan(abs(bend) / 2), angle: incoming)
        addRelativeArc(
            center: start.moved(by: radius, angle: incoming + side), radius: radius, startAngle: incoming - side,
            delta: bend, transform: transform)
    }

    private func addUnitArc(from startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform) {
        let count = Int((abs(delta) / (.pi / 2) - 1e-9).rounded(.up))
        guard count > 0 else { return }
        let step = delta / CGFloat(count)
        let handle: CGFloat = tan(step / 4) * 4 / 3
        for index in 0..<count {
            let first = startAngle + step * CGFloat(index)
            let start = CGPoint.zero.moved(by: 1, angle: first)
            let end = CGPoint.zero.moved(by: 1, angle: first + step)
            addCurve(
                to: end, control1: start.moved(by: handle, angle: first + .pi / 2),
                control2: end.moved(by: -handle, angle: first + step + .pi / 2), transform: transform)
        }
    }

    /// With no current point there is nothing to draw from, so the step only sets one.
    private func extend(with element: PathElement, transform: CGAffineTransform) {
        if isEmpty, let end = element.points.last {
            move(to: end, transform: transform)
        } else {
            elements.append(transform.isIdentity ? element : element.mapPoints { $0.applying(transform) })
        }
    }
}
