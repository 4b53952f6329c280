import QuartzCore

/// Lets a finger that drags a scroll view push the keyboard down once it reaches it.
@MainActor final class KeyboardDrag: ScrollObserver {
    private unowned let window: KeyboardWindow

    init(window: KeyboardWindow) {
        self.window = window
    }

    func follow(_ scrollView: UIScrollView) {
        scrollView.addScrollObserver(self)
    }

    func scrollPositionDidChange(in scrollView: UIScrollView) {
        guard scrollView.isDragging, let home = window.shownFrame else { return }
        window.dock.frame.origin.y = max(scrollView.panGestureRecognizer.location(in: nil).y, home.minY)
    }

    /// A keyboard that has been moved leaves, unless the finger was on its way back up.
    func dragDidEnd(in scrollView: UIScrollView, velocity: CGPoint) {
        scrollView.removeScrollObserver(self)
        guard let home = window.shownFrame, window.dock.frame != home else { return }
        if velocity.y > 0 || UIResponder.firstResponder?.resignFirstResponder() != true {
            UIView.animate(along: Keyboard.curve) { window.dock.frame = home }
        }
    }
}
