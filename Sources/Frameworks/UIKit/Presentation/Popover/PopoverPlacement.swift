import QuartzCore

/// Where a popover stands beside its source, and where its arrow is.
struct PopoverPlacement {
    /// Of the sides where the content fits equally well, the earliest is taken.
    private static let preferredDirections: [UIPopoverArrowDirection] = [.down, .up, .left, .right]

    /// The frame without the arrow.
    let body: CGRect
    /// One direction, or none where there is no arrow.
    let direction: UIPopoverArrowDirection
    /// The point that the arrow aims at.
    let target: CGPoint

    /// Takes the permitted side that shows most of the content. With no such side, it is centred on the source.
    init(size: CGSize, source: CGRect, room: CGRect, permitted: UIPopoverArrowDirection, scale: CGFloat) {
        var best: (direction: UIPopoverArrowDirection, space: CGRect, area: CGFloat) = ([], room, 0)
        for direction in Self.preferredDirections where permitted.contains(direction) {
            guard let space = Self.space(in: room, beside: source, pointing: direction) else { continue }
            let area = min(size.width, space.width) * min(size.height, space.height)
            if area > best.area { best = (direction, space, area) }
        }
        // Every side's space lies away from the source, so the nearest place in it is next to the source.
        let space = best.space
        let width = min(size.width, space.width).roundedToPixel(scale: scale)
        let height = min(size.height, space.height).roundedToPixel(scale: scale)
        let x = max(space.minX, min(source.midX - width / 2, space.maxX - width))
        let y = max(space.minY, min(source.midY - height / 2, space.maxY - height))
        body = CGRect(
            x: x.roundedToPixel(scale: scale), y: y.roundedToPixel(scale: scale), width: width, height: height)
        direction = best.direction
        target = CGPoint(x: source.midX, y: source.midY)
    }

    /// The strip of the frame that the arrow takes.
    var arrowInsets: UIEdgeInsets {
        func inset(_ side: UIPopoverArrowDirection) -> CGFloat { direction == side ? PopoverMetrics.arrowHeight : 0 }
        return UIEdgeInsets(top: inset(.up), left: inset(.left), bottom: inset(.down), right: inset(.right))
    }

    var frame: CGRect {
        let insets = arrowInsets
        return body.inset(
            by: UIEdgeInsets(top: -insets.top, left: -insets.left, bottom: -insets.bottom, right: -insets.right))
    }

    private static func space(in room: CGRect, beside source: CGRect, pointing direction: UIPopoverArrowDirection)
        -> CGRect?
    {
        let kept = source.insetBy(dx: -PopoverMetrics.arrowHeight, dy: -PopoverMetrics.arrowHeight)
        let left = direction == .left ? max(room.minX, kept.maxX) : room.minX
        let right = direction == .right ? min(room.maxX, kept.minX) : room.maxX
        let top = direction == .up ? max(room.minY, kept.maxY) : room.minY
        let bottom = direction == .down ? min(room.maxY, kept.minY) : room.maxY
        guard min(right - left, bottom - top) >= PopoverMetrics.smallestRoom else { return nil }
        return CGRect(x: left, y: top, width: right - left, height: bottom - top)
    }
}
