import QuartzCore

/// Chooses the page on which a released drag comes to rest.
struct Paging {
    /// A release faster than this, in points a second, turns the page however short the drag was.
    static let turningSpeed: CGFloat = 300

    let pageLength: CGFloat
    let limits: ClosedRange<CGFloat>

    func restingPosition(from position: CGFloat, velocity: CGFloat) -> CGFloat {
        guard pageLength > 0 else { return limits.nearest(to: position) }
        let pages = (position - limits.lowerBound) / pageLength
        let start = limits.nearest(to: limits.lowerBound + pages.rounded(.down) * pageLength)
        let end = limits.nearest(to: limits.lowerBound + pages.rounded(.up) * pageLength)
        if abs(velocity) > Self.turningSpeed { return velocity > 0 ? end : start }
        return position - start < end - position ? start : end
    }
}
