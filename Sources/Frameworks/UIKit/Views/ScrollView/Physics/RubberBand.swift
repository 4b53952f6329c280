import QuartzCore

/// The resistance that content offers when it is dragged past its limits.
struct RubberBand {
    /// Measured on iOS.
    static let coefficient: CGFloat = 0.55

    let limits: ClosedRange<CGFloat>
    /// The length of the viewport, which the overshoot approaches and never reaches.
    let viewport: CGFloat

    /// Where content shows that would be at `position` if nothing resisted.
    func resisted(_ position: CGFloat) -> CGFloat {
        let edge = limits.nearest(to: position)
        guard viewport > 0 else { return edge }
        let excess = position - edge
        let shown = viewport * (1 - 1 / (Self.coefficient * abs(excess) / viewport + 1))
        return excess < 0 ? edge - shown : edge + shown
    }

    /// The inverse of `resisted`, so that a drag can take hold of content that is already stretched.
    func unresisted(_ position: CGFloat) -> CGFloat {
        let edge = limits.nearest(to: position)
        guard viewport > 1 else { return edge }
        let shown = min(abs(position - edge), viewport - 1)
        let excess = shown * viewport / (Self.coefficient * (viewport - shown))
        return position < edge ? edge - excess : edge + excess
    }
}

extension ClosedRange where Bound == CGFloat {
    /// The value in the range that is closest to `value`.
    package func nearest(to value: CGFloat) -> CGFloat {
        Swift.min(Swift.max(value, lowerBound), upperBound)
    }
}
