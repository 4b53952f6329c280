import QuartzCore

/// Moves a sheet with the finger, and on release sends it to a detent or dismisses it.
@MainActor
final class SheetDrag: NSObject, UIGestureRecognizerDelegate {
    private unowned let sheet: UISheetPresentationController
    private var mayDismiss: Bool = true

    init(sheet: UISheetPresentationController) {
        self.sheet = sheet
        super.init()
        let pan = UIPanGestureRecognizer { [weak self] recognizer in
            if let pan = recognizer as? UIPanGestureRecognizer { self?.follow(pan) }
        }
        pan.delegate = self
        sheet.contentView.addGestureRecognizer(pan)
    }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard sheet.isDraggable, let pan = gestureRecognizer as? UIPanGestureRecognizer else { return false }
        let movement = pan.translation(in: nil)
        guard abs(movement.y) > abs(movement.x) else { return false }
        let scrollViews = pan.trackedTouches.compactMap(\.view).flatMap(\.selfAndAncestors).compactMap {
            $0 as? UIScrollView
        }
        guard scrollViews.contains(where: \.isScrollEnabled) else { return true }
        // Content scrolls first, except downward from its top, or upward while the sheet can still grow.
        if movement.y < 0 {
            return sheet.frameOfPresentedViewInContainerView.minY > sheet.stops.first?.top ?? .infinity
        }
        return scrollViews.allSatisfy { $0.contentOffset.y <= -$0.adjustedContentInset.top + $0.hairline }
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        // A finger that catches moving content has it at once.
        guard let pan = (otherGestureRecognizer.view as? UIScrollView)?.panGestureRecognizer else { return false }
        return pan === otherGestureRecognizer && !pan.beginsOnTouchDown
    }

    private func follow(_ pan: UIPanGestureRecognizer) {
        let stops = sheet.stops
        guard sheet.isShown, let highest = stops.first, let lowest = stops.last else { return }
        if pan.state == .began { mayDismiss = sheet.userMayDismiss }
        let restingTop = sheet.frameOfPresentedViewInContainerView.minY
        let top = restingTop + pan.translation(in: nil).y

        guard pan.state == .ended || pan.state == .cancelled else {
            let allowed = max(highest.top, mayDismiss ? top : min(top, lowest.top))
            sheet.dragOffset = allowed + Self.resisted(top - allowed) - restingTop
            sheet.arrange()
            return
        }
        let target = pan.state == .ended ? top + pan.velocity(in: nil).y * SheetMetrics.projectionTime : restingTop
        let bottom = sheet.containerView?.bounds.maxY ?? 0
        let isThrownAway = target > (lowest.top + bottom) / 2
        if isThrownAway, mayDismiss { return sheet.dismissForUser() }
        sheet.settle(at: (stops.min { abs($0.top - target) < abs($1.top - target) } ?? lowest).identifier)
        if !mayDismiss, pan.state == .ended, top > lowest.top + SheetMetrics.overdragLimit {
            sheet.delegate?.presentationControllerDidAttemptToDismiss(sheet)
        }
    }

    /// The part of a pull beyond a limit that shows.
    private static func resisted(_ distance: CGFloat) -> CGFloat {
        distance * SheetMetrics.overdragLimit / (abs(distance) + 2 * SheetMetrics.overdragLimit)
    }
}
