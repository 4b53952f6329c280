internal import CCairo

extension CGContext {
    public func fillPath(using rule: CGPathFillRule = .winding) {
        fill(takePath(), rule: rule)
    }

    public func strokePath() {
        stroke(takePath())
    }

    public func drawPath(using mode: CGPathDrawingMode) {
        let path = takePath()
        if mode != .stroke {
            fill(path, rule: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding)
        }
        if mode != .fill, mode != .eoFill {
            stroke(path)
        }
    }

    public func fill(_ rect: CGRect) {
        fill([rect])
    }

    public func fill(_ rects: [CGRect]) {
        beginPath()
        addRects(rects)
        fillPath()
    }

    public func fillEllipse(in rect: CGRect) {
        beginPath()
        addEllipse(in: rect)
        fillPath()
    }

    public func stroke(_ rect: CGRect) {
        beginPath()
        addRect(rect)
        strokePath()
    }

    public func stroke(_ rect: CGRect, width: CGFloat) {
        saveGState()
        setLineWidth(width)
        stroke(rect)
        restoreGState()
    }

    public func strokeEllipse(in rect: CGRect) {
        beginPath()
        addEllipse(in: rect)
        strokePath()
    }

    /// Strokes a line between each pair of points.
    public func strokeLineSegments(between points: [CGPoint]) {
        beginPath()
        for index in stride(from: 1, to: points.count, by: 2) {
            addLines(between: [points[index - 1], points[index]])
        }
        strokePath()
    }

    public func clear(_ rect: CGRect) {
        saveGState()
        state.blendMode = .clear
        state.alpha = 1
        state.shadow = nil
        fill(rect)
        restoreGState()
    }

    /// Lends the Cairo context, with the transform applied and the fill colour as its source.
    ///
    /// What `body` draws takes the context's clip, alpha, blend mode and shadow.
    package func withCairo(_ body: (OpaquePointer) -> Void) {
        paint {
            canvas.setTransform(state.transform)
            canvas.setColor(state.fillColor)
            body(canvas.cairo)
        }
    }

    private func fill(_ path: CGPath, rule: CGPathFillRule) {
        paint(within: path, rule: rule) {
            canvas.setColor(state.fillColor)
        }
    }

    private func stroke(_ path: CGPath) {
        paint {
            canvas.setPath(path)
            canvas.setTransform(state.transform)
            canvas.setLineStyle(state.line)
            canvas.setColor(state.strokeColor)
            cairo_stroke(canvas.cairo)
        }
    }

    /// Fills a path, which is in pixels, with the source that `setSource` chooses.
    func paint(within path: CGPath, rule: CGPathFillRule = .winding, setSource: () -> Void) {
        // Some of Cairo's operators reach beyond the shape, and none of Core Graphics' do.
        let needsClip = state.blendMode != .normal && state.shadow == nil
        cairo_save(canvas.cairo)
        if needsClip {
            canvas.setPath(path, rule: rule)
            cairo_clip(canvas.cairo)
        }
        paint {
            canvas.setPath(path, rule: rule)
            setSource()
            if needsClip {
                cairo_paint(canvas.cairo)
            } else {
                cairo_fill(canvas.cairo)
            }
        }
        cairo_restore(canvas.cairo)
    }

    /// Runs one drawing operation, and applies the state's alpha, blend mode, masks and shadow to its result.
    func paint(_ operation: () -> Void) {
        guard state.transform.isInvertible else { return }
        let cairo = canvas.cairo
        hasPainted = true
        readClientMemory()
        cairo_save(cairo)
        defer {
            cairo_new_path(cairo)
            cairo_restore(cairo)
            writeClientMemory()
        }
        if !state.shouldAntialias || !allowsAntialiasing {
            cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE)
        }
        guard state.alpha < 1 || state.shadow != nil || !state.clipMasks.isEmpty else {
            cairo_set_operator(cairo, state.blendMode.cairoOperator)
            return operation()
        }
        gatherAsSource(operation)
        if let shadow = state.shadow {
            gatherAsSource { paintSource(over: shadow) }
        }
        for mask in state.clipMasks {
            gatherAsSource { canvas.paint(through: mask) }
        }
        cairo_set_operator(cairo, state.blendMode.cairoOperator)
        cairo_paint_with_alpha(cairo, state.alpha)
    }

    private func gatherAsSource(_ operation: () -> Void) {
        cairo_push_group(canvas.cairo)
        operation()
        cairo_pop_group_to_source(canvas.cairo)
    }

    private func paintSource(over shadow: GraphicsState.Shadow) {
        if let silhouette = Bitmap(width: width, height: height) {
            let scratch = Canvas(silhouette)
            cairo_set_source(scratch.cairo, cairo_get_source(canvas.cairo))
            cairo_paint(scratch.cairo)
            silhouette.blur(silhouette.bounds, sigma: shadow.sigma)
            cairo_save(canvas.cairo)
            canvas.setColor(shadow.color)
            canvas.paint(through: silhouette, x: shadow.offset.width, y: shadow.offset.height)
            cairo_restore(canvas.cairo)
        }
        cairo_paint(canvas.cairo)
    }
}
