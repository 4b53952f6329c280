/// A layer's rounded rectangle, or the border just inside it.
struct Outline: Hashable {
    var rect: CGRect
    var radius: CGFloat = 0
    var isContinuous: Bool = false
    var corners: RectCorners = .all
    /// Nil for the whole of the inside.
    var borderWidth: CGFloat?

    var isRounded: Bool { radius > 0 && !corners.isEmpty }

    /// How far in from each side the outline is anything but straight.
    var cornerReach: CGFloat {
        max(isContinuous ? radius * CGPath.continuousCornerReach : radius, borderWidth ?? 0)
    }

    /// To be filled by the even-odd rule.
    var path: CGPath {
        guard let borderWidth, 2 * borderWidth < min(rect.width, rect.height) else { return path(inset: 0) }
        return CGPath(elements: path(inset: 0).elements + path(inset: borderWidth).elements)
    }

    private func path(inset: CGFloat) -> CGPath {
        let rect = rect.insetBy(dx: inset, dy: inset)
        return isContinuous
            ? .continuousRoundedRect(rect, radius: radius - inset, corners: corners)
            : .circularRoundedRect(rect, radius: radius - inset, corners: corners)
    }
}

extension LayerState {
    var outline: Outline {
        Outline(
            rect: bounds, radius: cornerRadius > 0 ? min(cornerRadius, bounds.width, bounds.height) : 0,
            isContinuous: cornerCurve == .continuous, corners: RectCorners(rawValue: maskedCorners.rawValue))
    }
}
