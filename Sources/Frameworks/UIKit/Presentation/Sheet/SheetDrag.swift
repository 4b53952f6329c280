import QuartzCore

/// Moves a sheet with the finger, and on release sends it to a detent or dismisses it.
///
/// Over content that scrolls, the drag is the scroll view's, which shares it: one movement can pass from the content
/// to the sheet and back.
@MainActor
final class SheetDrag: NSObject, UIGestureRecognizerDelegate, ScrollDragSharing {
    private unowned let sheet: UISheetPresentationController
    /// Asked for once in a drag, when the sheet first moves.
    private var mayDismiss: Bool?
    /// How far the finger has asked the sheet to move.
    private var travel: CGFloat = 0
    private var hasScrolled: Bool = false
    private var isBouncing: Bool = false

    init(sheet: UISheetPresentationController) {
        self.sheet = sheet
        super.init()
        let pan = UIPanGestureRecognizer { [weak self] recognizer in
            if let pan = recognizer as? UIPanGestureRecognizer { self?.follow(pan) }
        }
        pan.delegate = self
        sheet.contentView.addGestureRecognizer(pan)
        sheet.contentView.dragSharing = self
    }

    private var restingTop: CGFloat { sheet.frameOfPresentedViewInContainerView.minY }

    // MARK: The sheet's own drag

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard sheet.isDraggable, let pan = gestureRecognizer as? UIPanGestureRecognizer else { return false }
        let views = pan.trackedTouches.compactMap(\.view).flatMap(\.selfAndAncestors)
        return ScrollAxis(of: pan.translation(in: nil)) == .vertical
            && !views.contains {
                ($0 as? UIScrollView).map { $0.isScrollEnabled && $0.canScroll(along: .vertical) } == true
            }
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        // A finger that catches moving content has it at once.
        guard let pan = (otherGestureRecognizer.view as? UIScrollView)?.panGestureRecognizer else { return false }
        return pan === otherGestureRecognizer && !pan.beginsOnTouchDown
    }

    private func follow(_ pan: UIPanGestureRecognizer) {
        move(to: pan.state == .cancelled ? 0 : pan.translation(in: nil).y)
        if pan.state == .ended || pan.state == .cancelled {
            release(velocity: pan.state == .ended ? pan.velocity(in: nil).y : 0)
        }
    }

    // MARK: A scroll view's drag

    func beginSharingDrag(of scrollView: UIScrollView) -> Bool {
        (hasScrolled, isBouncing) = (false, false)
        return sheet.isDraggable && scrollView.canScroll(along: .vertical)
    }

    func takeShare(of distance: CGFloat, velocity: CGFloat, from scrollView: UIScrollView) -> CGFloat {
        guard !isBouncing, let highest = sheet.stops.first else { return 0 }
        let scrolled = Self.distanceFromTop(of: scrollView)
        hasScrolled = hasScrolled || scrolled > 0
        var share: CGFloat
        if distance < 0 {
            let grows = sheet.prefersScrollingExpandsWhenScrolledToEdge && scrolled == 0
            share = max(distance, min(0, (grows ? highest.top : restingTop) - restingTop - travel))
        } else {
            share = max(0, distance - scrolled)
            // Content that is pulled to refresh, or flung to its top, stretches instead.
            let isFlung = hasScrolled && velocity > SheetMetrics.fastestHandOver
            isBouncing = share > 0 && mayDismiss == nil && (isFlung || scrollView.refreshControl != nil)
            if isBouncing { share = 0 }
        }
        if share != 0 { move(to: travel + share) }
        return share
    }

    func endSharingDrag(of scrollView: UIScrollView, velocity: CGFloat) -> Bool {
        guard mayDismiss != nil else { return false }
        let isMoving = Self.distanceFromTop(of: scrollView) == 0
        release(velocity: isMoving ? velocity : 0)
        return isMoving
    }

    /// How far the content, or any that holds it, has yet to scroll before its top shows.
    private static func distanceFromTop(of scrollView: UIScrollView) -> CGFloat {
        let distances = scrollView.selfAndAncestors.compactMap { $0 as? UIScrollView }.map {
            $0.contentOffset.y + $0.adjustedContentInset.top
        }
        return distances.filter { $0 > scrollView.hairline }.max() ?? 0
    }

    // MARK: Moving

    private func move(to newTravel: CGFloat) {
        let stops = sheet.stops
        guard sheet.isShown, let highest = stops.first, let lowest = stops.last else { return }
        if mayDismiss == nil { mayDismiss = sheet.userMayDismiss }
        travel = newTravel
        let top = restingTop + travel
        let allowed = max(highest.top, mayDismiss == true ? top : min(top, lowest.top))
        sheet.dragOffset = allowed + Self.resisted(top - allowed) - restingTop
        sheet.arrange()
    }

    private func release(velocity: CGFloat) {
        let (top, stops, isDismissible) = (restingTop + travel, sheet.stops, mayDismiss == true)
        (travel, mayDismiss) = (0, nil)
        guard sheet.isShown, let lowest = stops.last else { return }
        let target = top + velocity * SheetMetrics.projectionTime
        let bottom = sheet.containerView?.bounds.maxY ?? 0
        if isDismissible, target > (lowest.top + bottom) / 2 { return sheet.dismissForUser() }
        sheet.settle(at: (stops.min { abs($0.top - target) < abs($1.top - target) } ?? lowest).identifier)
        if !isDismissible, top > lowest.top + SheetMetrics.overdragLimit { sheet.reportAttemptToDismiss() }
    }

    /// The part of a pull beyond a limit that shows.
    private static func resisted(_ distance: CGFloat) -> CGFloat {
        distance * SheetMetrics.overdragLimit / (abs(distance) + 2 * SheetMetrics.overdragLimit)
    }
}
