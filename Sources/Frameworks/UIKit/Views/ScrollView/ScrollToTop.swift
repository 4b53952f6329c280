import QuartzCore

extension UIScrollView {
    /// Answers a tap on the status bar. As on iOS, nothing moves unless exactly one view asks for it.
    package static func scrollMainViewToTop(in window: UIWindow) {
        let candidates = scrollToTopCandidates(in: window)
        // A window may hold screens that a presented one covers; only what a finger could reach counts.
        let reachable = candidates.filter { candidate in
            let middle = CGPoint(x: candidate.unobscuredBounds.midX, y: candidate.unobscuredBounds.midY)
            return window.hitTest(candidate.convert(middle, to: window), with: nil)?.isDescendant(of: candidate) == true
        }
        guard reachable.count == 1, let scrollView = reachable.first,
            scrollView.scrollDelegate?.scrollViewShouldScrollToTop(scrollView) ?? true
        else { return }
        scrollView.scrollToTop(animated: true)
    }

    package func scrollToTop(animated: Bool) {
        guard !isAtTop else { return }
        scroller.scroll(animated: animated) { [unowned self] in
            CGPoint(x: contentOffset.x, y: limits(along: .vertical).lowerBound)
        } completion: { [unowned self] in
            scrollDelegate?.scrollViewDidScrollToTop(self)
        }
    }

    private static func scrollToTopCandidates(in view: UIView) -> [UIScrollView] {
        guard !view.isHidden, view.alpha > 0 else { return [] }
        if let scrollView = view as? UIScrollView, scrollView.scrollsToTop, scrollView.canScroll(along: .vertical) {
            return [scrollView]
        }
        return view.subviews.flatMap { scrollToTopCandidates(in: $0) }
    }
}
