internal import CCairo

extension CGContext {
    /// A conic gradient is drawn as wedges, each no wider than one of this many to a turn.
    private static let conicWedgeCount: Int = 32

    public func drawLinearGradient(
        _ gradient: CGGradient, start startPoint: CGPoint, end endPoint: CGPoint, options: CGGradientDrawingOptions
    ) {
        draw(gradient, as: cairo_pattern_create_linear(startPoint.x, startPoint.y, endPoint.x, endPoint.y), options)
    }

    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        let pattern = cairo_pattern_create_radial(
            startCenter.x, startCenter.y, startRadius, endCenter.x, endCenter.y, endRadius)
        draw(gradient, as: pattern, options)
    }

    /// Sweeps the gradient once around `center`, from `angle` towards greater angles.
    package func drawConicGradient(_ gradient: CGGradient, center: CGPoint, angle: CGFloat) {
        let radius = 2 * (boundingBoxOfClipPath.cornerPoints.map(center.distance).max() ?? 0)
        guard radius.isFinite, angle.isFinite else { return }
        let even = (0...Self.conicWedgeCount).map { CGFloat($0) / CGFloat(Self.conicWedgeCount) }
        let edges = Set(even + gradient.stops.map(\.location)).sorted()
        let mesh = cairo_pattern_create_mesh()
        for (low, high) in zip(edges, edges.dropFirst()) {
            cairo_mesh_pattern_begin_patch(mesh)
            cairo_mesh_pattern_move_to(mesh, center.x, center.y)
            for location in [low, high] {
                let point = center.moved(by: radius, angle: angle + location * 2 * .pi)
                cairo_mesh_pattern_line_to(mesh, point.x, point.y)
            }
            cairo_mesh_pattern_line_to(mesh, center.x, center.y)
            for (corner, location) in [low, low, high.nextDown, high.nextDown].enumerated() {
                let color = gradient.color(at: location)
                cairo_mesh_pattern_set_corner_color_rgba(
                    mesh, UInt32(corner), color.red, color.green, color.blue, color.alpha)
            }
            cairo_mesh_pattern_end_patch(mesh)
        }
        paintAndDestroy(mesh)
    }

    private func draw(_ gradient: CGGradient, as pattern: OpaquePointer?, _ options: CGGradientDrawingOptions) {
        func addStop(_ location: CGFloat, _ color: RGBA) {
            cairo_pattern_add_color_stop_rgba(pattern, location, color.red, color.green, color.blue, color.alpha)
        }
        // Cairo extends both ends or neither, so an end that must stop gets a clear colour to extend.
        if !options.contains(.drawsBeforeStartLocation) {
            addStop(0, .clear)
            addStop(0, gradient.stops[0].color)
        }
        for stop in gradient.stops {
            addStop(stop.location, stop.color)
        }
        if !options.contains(.drawsAfterEndLocation) {
            addStop(1, gradient.color(at: 1))
            addStop(1, .clear)
        }
        cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD)
        paintAndDestroy(pattern)
    }

    private func paintAndDestroy(_ pattern: OpaquePointer?) {
        withCairo { cairo in
            cairo_set_source(cairo, pattern)
            cairo_paint(cairo)
        }
        cairo_pattern_destroy(pattern)
    }
}
