import QuartzCore

/// Where a menu goes: below what opened it if it fits there, and otherwise on the side with more room.
@MainActor
struct MenuPlacement {
    let frame: CGRect
    let opensUpward: Bool

    init(size: CGSize, anchor: CGRect, room: CGRect, isRightToLeft: Bool) {
        let top = max(room.minY, anchor.maxY + MenuMetrics.anchorGap)
        let bottom = min(room.maxY, anchor.minY - MenuMetrics.anchorGap)
        let (below, above) = (room.maxY - top, bottom - room.minY)
        opensUpward = size.height > below && above > below

        // An anchor that leaves little room on either side is covered instead.
        let side = opensUpward ? above : below
        let height = min(size.height, side < room.height / 3 ? room.height : side)
        let third = room.width / 3
        let x: CGFloat =
            if anchor.width > size.width {
                isRightToLeft ? anchor.maxX - size.width : anchor.minX
            } else if anchor.midX < room.minX + third {
                anchor.minX
            } else if anchor.midX > room.maxX - third {
                anchor.maxX - size.width
            } else {
                anchor.midX - size.width / 2
            }
        frame = CGRect(x: x, y: opensUpward ? bottom - height : top, width: size.width, height: height).moved(
            into: room)
    }
}

extension CGRect {
    /// The nearest rectangle of this size inside `room`.
    func moved(into room: CGRect) -> CGRect {
        CGRect(
            x: max(room.minX, min(minX, room.maxX - width)), y: max(room.minY, min(minY, room.maxY - height)),
            width: width, height: height)
    }
}
