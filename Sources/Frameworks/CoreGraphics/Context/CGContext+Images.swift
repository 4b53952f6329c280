internal import CCairo

extension CGContext {
    /// Draws with the image's top row at the rectangle's greatest y, so it is upside down in a UIKit context.
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
        let placement = CGAffineTransform(rect.width, 0, 0, -rect.height, rect.minX, rect.maxY)
        draw(image, placement: placement, isTiled: byTiling)
    }

    /// Draws with the image's top row at the rectangle's least y, which is the right way up in a UIKit context.
    package func drawUpright(_ image: CGImage, in rect: CGRect) {
        draw(image, placement: CGAffineTransform(rect.width, 0, 0, rect.height, rect.minX, rect.minY), isTiled: false)
    }

    /// - Parameter placement: From the image as a unit square to user space.
    private func draw(_ image: CGImage, placement: CGAffineTransform, isTiled: Bool) {
        let (width, height) = (CGFloat(image.width), CGFloat(image.height))
        let transform = placement.concatenating(state.transform).scaledBy(x: 1 / width, y: 1 / height)
        let outline = CGPath(rect: CGRect(image.bitmap.bounds), transform: nil).applying(transform)
        // Pixman's matrices are 16.16 fixed point, and one that overflows ruins the context.
        let inverse = transform.inverted()
        guard transform.isInvertible, [inverse.a, inverse.b, inverse.c, inverse.d].allSatisfy({ abs($0) < 16_384 })
        else { return }
        paint(within: isTiled ? CGPath(rect: canvas.clipBounds, transform: nil) : outline) {
            canvas.setTransform(transform)
            canvas.setSource(image.bitmap)
            let pattern = cairo_get_source(canvas.cairo)
            cairo_pattern_set_extend(pattern, isTiled ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD)
            cairo_pattern_set_filter(pattern, state.interpolationQuality.cairoFilter)
        }
    }
}
