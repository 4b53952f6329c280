internal import CCairo

/// A Cairo context that draws into a bitmap, and the translation of our values into Cairo's.
///
/// Between operations Cairo's matrix is the identity, so paths and clips are given in pixels.
final class Canvas {
    /// Cairo's coordinates are 24.8 fixed point, and differences between them must fit too.
    private static let coordinateLimit: CGFloat = 2_000_000

    let bitmap: Bitmap
    let cairo: OpaquePointer

    init(_ bitmap: Bitmap) {
        self.bitmap = bitmap
        cairo = Self.withSurface(of: bitmap) { cairo_create($0) }
    }

    deinit {
        cairo_destroy(cairo)
    }

    /// Lends a Cairo surface that shares the bitmap's memory, and keeps the bitmap for as long as Cairo needs it.
    static func withSurface<Result>(of bitmap: Bitmap, _ body: (OpaquePointer?) -> Result) -> Result {
        let surface = cairo_image_surface_create_for_data(
            UnsafeMutableRawPointer(bitmap.words).assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32,
            Int32(bitmap.width), Int32(bitmap.height), Int32(bitmap.bytesPerRow))
        defer { cairo_surface_destroy(surface) }
        // Cairo only compares the key's address, so any address that lives as long as the surface will do.
        let key = UnsafeRawPointer(bitmap.words).assumingMemoryBound(to: cairo_user_data_key_t.self)
        cairo_surface_set_user_data(surface, key, Unmanaged.passRetained(bitmap).toOpaque()) { owner in
            owner.map { Unmanaged<Bitmap>.fromOpaque($0) }?.release()
        }
        return body(surface)
    }

    /// The bounds of the clip, in pixels.
    var clipBounds: CGRect {
        var (left, top, right, bottom) = (0.0, 0.0, 0.0, 0.0)
        cairo_clip_extents(cairo, &left, &top, &right, &bottom)
        return CGRect(x: left, y: top, width: right - left, height: bottom - top)
    }

    func setColor(_ color: RGBA) {
        cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
    }

    func setTransform(_ transform: CGAffineTransform) {
        var matrix = cairo_matrix_t(
            xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx, y0: transform.ty)
        cairo_set_matrix(cairo, &matrix)
    }

    func setLineStyle(_ style: LineStyle) {
        cairo_set_line_width(cairo, style.width > 0 ? min(style.width, Self.coordinateLimit) : 0)
        // Both libraries number their caps and joins alike.
        cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(style.cap.rawValue)))
        cairo_set_line_join(cairo, cairo_line_join_t(UInt32(style.join.rawValue)))
        cairo_set_miter_limit(cairo, style.miterLimit)
        let lengths = style.dashLengths.map { Double($0) }
        if lengths.allSatisfy({ $0 >= 0 && $0.isFinite }), lengths.reduce(0, +) > 0, style.dashPhase.isFinite {
            let period = 2 * lengths.reduce(0, +)
            let phase = Double(style.dashPhase).truncatingRemainder(dividingBy: period) + period
            cairo_set_dash(cairo, lengths, Int32(lengths.count), phase)
        }
    }

    /// Makes `path` Cairo's current path. One with a point that is not a number counts as empty.
    func setPath(_ path: CGPath, rule: CGPathFillRule = .winding) {
        cairo_new_path(cairo)
        cairo_set_fill_rule(cairo, rule == .winding ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD)
        var isValid = true
        func limited(_ value: CGFloat) -> CGFloat {
            isValid = isValid && !value.isNaN
            return isValid ? min(max(value, -Self.coordinateLimit), Self.coordinateLimit) : 0
        }
        for element in path.elements {
            switch element.mapPoints({ CGPoint(x: limited($0.x), y: limited($0.y)) }) {
            case .move(let end): cairo_move_to(cairo, end.x, end.y)
            case .line(let end): cairo_line_to(cairo, end.x, end.y)
            case .quadCurve(let end, let control):
                var (x, y) = (0.0, 0.0)
                cairo_get_current_point(cairo, &x, &y)
                let points = CGPoint(x: x, y: y).cubicPoints(to: end, control: control)
                cairo_curve_to(cairo, points[1].x, points[1].y, points[2].x, points[2].y, end.x, end.y)
            case .curve(let end, let first, let second):
                cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
            case .closeSubpath: cairo_close_path(cairo)
            }
        }
        if !isValid {
            cairo_new_path(cairo)
        }
    }

    func setSource(_ source: Bitmap, x: CGFloat = 0, y: CGFloat = 0) {
        Self.withSurface(of: source) { cairo_set_source_surface(cairo, $0, x, y) }
    }

    /// Paints the current source through the alpha of `mask`.
    func paint(through mask: Bitmap, x: CGFloat = 0, y: CGFloat = 0) {
        Self.withSurface(of: mask) { cairo_mask_surface(cairo, $0, x, y) }
    }
}
