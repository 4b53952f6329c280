/// How a line is drawn.
package struct LineStyle: Hashable, Sendable {
    package var width: CGFloat = 1
    package var cap: CGLineCap = .butt
    package var join: CGLineJoin = .miter
    package var miterLimit: CGFloat = 10
    package var dashPhase: CGFloat = 0
    package var dashLengths: [CGFloat] = []

    package init() {}
}

/// What a context saves and restores, apart from the clip, which Cairo keeps.
struct GraphicsState {
    /// Lengths are in pixels, with y pointing down.
    struct Shadow {
        var offset: CGSize
        var sigma: CGFloat
        var color: RGBA
    }

    /// From user space to pixels. Cairo never recovers from a singular matrix, so it sees this only while drawing.
    var transform: CGAffineTransform
    var fillColor: RGBA = .black
    var strokeColor: RGBA = .black
    var alpha: CGFloat = 1
    var blendMode: CGBlendMode = .normal
    var line: LineStyle = LineStyle()
    var shadow: Shadow?
    var interpolationQuality: CGInterpolationQuality = .default
    var shouldAntialias: Bool = true
    /// Each lets paint through by its alpha, and covers the whole context.
    var clipMasks: [Bitmap] = []
}
