import QuartzCore

/// The drag that scrolls a scroll view. It also reports the finger's landing, which catches moving content.
final class ScrollPanGestureRecognizer: UIPanGestureRecognizer {
    /// How long a touch is kept from the content, in case it turns into a drag.
    private static let contentTouchDelay: TimeInterval = 0.15

    private var lastTranslation: CGPoint = .zero
    private weak var sharing: (any ScrollDragSharing)?
    private(set) var isFingerDown: Bool = false

    private var scrollView: UIScrollView? { view as? UIScrollView }

    static func make() -> ScrollPanGestureRecognizer {
        let pan = ScrollPanGestureRecognizer(handler: { ($0 as? ScrollPanGestureRecognizer)?.report() })
        pan.delaysTouchesEnded = false
        return pan
    }

    /// Whether the drag so far is meant for this scroll view.
    var shouldScroll: Bool {
        guard let scrollView, ScrollAxis.allCases.contains(where: scrollView.canScroll) else { return false }
        for touch in trackedTouches where touch.hasReachedView {
            guard let content = touch.view, content !== scrollView else { continue }
            if !scrollView.canCancelContentTouches || !scrollView.touchesShouldCancel(in: content) { return false }
        }
        let axis = ScrollAxis(of: translation(in: scrollView))
        guard !scrollView.canScroll(along: axis), let touched = trackedTouches.first?.view else { return true }
        return !touched.selfAndAncestors.contains { ($0 as? UIScrollView)?.canScroll(along: axis) == true }
    }

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        if !isFingerDown, let scrollView {
            isFingerDown = true
            let scrolls = ScrollAxis.allCases.contains(where: scrollView.canScroll)
            touchDelay = scrollView.delaysContentTouches && scrolls ? Self.contentTouchDelay : 0
            scrollView.scroller.fingerDidLand()
        }
        super.touchesBegan(touches, with: event)
    }

    override func reset() {
        super.reset()
        isFingerDown = false
        scrollView?.scroller.fingerDidLift()
    }

    private func report() {
        guard let scrollView else { return }
        let translation = translation(in: scrollView)
        if state == .began {
            lastTranslation = .zero
            let direction = translation == .zero ? velocity(in: scrollView) : translation
            scrollView.scroller.beginDrag(along: ScrollAxis(of: direction))
            sharing = ScrollAxis(of: direction) == .vertical && !beginsOnTouchDown ? beginSharing(scrollView) : nil
        }
        // During a pinch the zoom places the content under the fingers.
        if !scrollView.isZooming {
            var movement = CGPoint(x: translation.x - lastTranslation.x, y: translation.y - lastTranslation.y)
            movement.y -=
                sharing?.takeShare(of: movement.y, velocity: velocity(in: scrollView).y, from: scrollView) ?? 0
            scrollView.scroller.drag(by: movement)
        }
        lastTranslation = translation
        if state == .ended || state == .cancelled {
            isFingerDown = false
            let velocity = state == .ended ? velocity(in: scrollView) : .zero
            let isTaken = sharing?.endSharingDrag(of: scrollView, velocity: velocity.y) == true
            scrollView.scroller.endDrag(fingerVelocity: isTaken ? .zero : velocity)
        }
    }

    private func beginSharing(_ scrollView: UIScrollView) -> (any ScrollDragSharing)? {
        let sharing = scrollView.selfAndAncestors.compactMap { $0 as? PresentedContentView }.first?.dragSharing
        return sharing?.beginSharingDrag(of: scrollView) == true ? sharing : nil
    }
}
