import QuartzCore

/// How far a scroll view's content can move.
extension UIScrollView {
    /// The offsets at which content may rest along `axis`.
    func limits(along axis: ScrollAxis) -> ClosedRange<CGFloat> {
        let inset = adjustedContentInset
        switch axis {
        case .horizontal:
            return -inset.left...max(-inset.left, contentSize.width + inset.right - bounds.width)
        case .vertical:
            let range = contentSize.height + inset.top + inset.bottom - bounds.height
            // Content that scrolls at all scrolls far enough to collapse a large title.
            return -inset.top...(range > pixelLength / 2 ? max(range, collapsibleTopInset) : 0) - inset.top
        }
    }

    /// Whether a drag along `axis` moves the content.
    func canScroll(along axis: ScrollAxis) -> Bool {
        let limits = limits(along: axis)
        let alwaysBounces = axis == .horizontal ? alwaysBounceHorizontal : alwaysBounceVertical
        return isScrollEnabled && (limits.upperBound - limits.lowerBound > pixelLength / 2 || bounces && alwaysBounces)
    }

    /// The nearest offset at which content may rest.
    package func clampedOffset(_ offset: CGPoint) -> CGPoint {
        CGPoint(x: limits(along: .horizontal).nearest(to: offset.x), y: limits(along: .vertical).nearest(to: offset.y))
    }

    package var isAtTop: Bool { contentOffset.y < limits(along: .vertical).lowerBound + pixelLength }

    /// How much of the top inset has collapsed as the content scrolled under it.
    var collapsedTopInset: CGFloat {
        (0...max(collapsibleTopInset, 0)).nearest(to: contentOffset.y + adjustedContentInset.top)
    }

    /// The part of the content that no inset covers.
    package var unobscuredBounds: CGRect {
        var inset = adjustedContentInset
        inset.top -= collapsedTopInset
        return bounds.inset(by: inset)
    }

    /// The vertical offset at which `y` lies just below the top inset.
    package func offset(puttingAtTop y: CGFloat) -> CGFloat {
        y - adjustedContentInset.top + (y > pixelLength ? collapsibleTopInset : 0)
    }

    var pixelLength: CGFloat { 1 / System.configuration.device.scale }

    func snappedToPixels(_ length: CGFloat) -> CGFloat {
        length.roundedToPixel(scale: System.configuration.device.scale)
    }

    /// The content inset plus as much of the safe area as the adjustment behaviour asks for.
    func resolveAdjustedInset() -> UIEdgeInsets {
        var inset = contentInset
        let safeArea = safeAreaInsets
        if avoidsSafeArea(along: .vertical) {
            inset.top += safeArea.top
            inset.bottom += safeArea.bottom
        }
        if avoidsSafeArea(along: .horizontal) {
            inset.left += safeArea.left
            inset.right += safeArea.right
        }
        inset.top += refreshControl?.reservedHeight ?? 0
        return inset
    }

    func avoidsSafeArea(along axis: ScrollAxis) -> Bool {
        let alwaysBounces = axis == .horizontal ? alwaysBounceHorizontal : alwaysBounceVertical
        let isScrollable = alwaysBounces || contentSize[axis] > bounds.size[axis] + pixelLength
        switch contentInsetAdjustmentBehavior {
        case .never: return false
        case .always: return true
        case .scrollableAxes: return isScrollable
        case .automatic: return isScrollable || axis == .vertical && isInsideContainerController
        }
    }

    private var isInsideContainerController: Bool {
        sequence(first: self as UIResponder, next: \.next).contains { ($0 as? UIViewController)?.parent != nil }
    }

    /// The offset nearest to the present one that shows `rect`, or its start if it is too large.
    package func offset(revealing rect: CGRect) -> CGPoint {
        let visible = unobscuredBounds
        let across = min(rect.minX - visible.minX, max(0, rect.maxX - visible.maxX))
        let up = rect.minY < visible.minY ? offset(puttingAtTop: rect.minY) - contentOffset.y : rect.minY - visible.minY
        let down = min(up, max(0, rect.maxY - visible.maxY))
        return clampedOffset(CGPoint(x: contentOffset.x + across, y: contentOffset.y + down))
    }
}
