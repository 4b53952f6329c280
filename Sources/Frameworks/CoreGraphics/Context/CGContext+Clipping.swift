internal import CCairo

extension CGContext {
    public var boundingBoxOfClipPath: CGRect { canvas.clipBounds.applying(state.transform.inverted()) }

    public func clip(using rule: CGPathFillRule = .winding) {
        guard !isPathEmpty else { return }
        canvas.setPath(takePath(), rule: rule)
        cairo_clip(canvas.cairo)
    }

    public func clip(to rect: CGRect) {
        clip(to: [rect])
    }

    public func clip(to rects: [CGRect]) {
        beginPath()
        addRects(rects)
        canvas.setPath(takePath())
        cairo_clip(canvas.cairo)
    }

    /// Lets paint through by the alpha of `mask`, placed as ``draw(_:in:byTiling:)`` would place it.
    public func clip(to rect: CGRect, mask: CGImage) {
        clip(to: rect)
        guard let coverage = Bitmap(width: width, height: height) else { return }
        CGContext(bitmap: coverage, transform: state.transform).draw(mask, in: rect)
        state.clipMasks.append(coverage)
    }

    public func resetClip() {
        cairo_reset_clip(canvas.cairo)
        state.clipMasks = []
    }
}
