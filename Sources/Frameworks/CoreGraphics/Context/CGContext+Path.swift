extension CGContext {
    public var isPathEmpty: Bool { currentPath.isEmpty }
    public var path: CGPath? { isPathEmpty ? nil : currentPath.applying(state.transform.inverted()) }
    public var currentPointOfPath: CGPoint { path?.currentPoint ?? .zero }
    public var boundingBoxOfPath: CGRect { path?.boundingBox ?? .null }

    public func beginPath() {
        currentPath = CGMutablePath()
    }

    public func closePath() {
        currentPath.closeSubpath()
    }

    public func move(to point: CGPoint) {
        currentPath.move(to: point, transform: state.transform)
    }

    public func addLine(to point: CGPoint) {
        currentPath.addLine(to: point, transform: state.transform)
    }

    public func addLines(between points: [CGPoint]) {
        currentPath.addLines(between: points, transform: state.transform)
    }

    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        currentPath.addQuadCurve(to: end, control: control, transform: state.transform)
    }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        currentPath.addCurve(to: end, control1: control1, control2: control2, transform: state.transform)
    }

    public func addRect(_ rect: CGRect) {
        currentPath.addRect(rect, transform: state.transform)
    }

    public func addRects(_ rects: [CGRect]) {
        currentPath.addRects(rects, transform: state.transform)
    }

    public func addEllipse(in rect: CGRect) {
        currentPath.addEllipse(in: rect, transform: state.transform)
    }

    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        currentPath.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: state.transform)
    }

    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        currentPath.addArc(
            tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: state.transform)
    }

    public func addPath(_ path: CGPath) {
        currentPath.addPath(path, transform: state.transform)
    }

    public func replacePathWithStrokedPath() {
        guard let path else { return }
        let line = state.line
        beginPath()
        addPath(
            path.copy(dashingWithPhase: line.dashPhase, lengths: line.dashLengths).copy(
                strokingWithWidth: line.width, lineCap: line.cap, lineJoin: line.join, miterLimit: line.miterLimit))
    }

    /// Hands over the current path, in pixels, and starts a new one.
    func takePath() -> CGPath {
        defer { beginPath() }
        return currentPath
    }
}
