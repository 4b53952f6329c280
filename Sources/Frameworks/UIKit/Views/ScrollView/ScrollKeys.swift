import QuartzCore

extension UIScrollView {
    /// How far an arrow key scrolls, and how much of the view a page key keeps in sight.
    private static let keyStep: CGFloat = 44

    /// Returns whether the key is one that scrolls this view.
    func scroll(for key: Key) -> Bool {
        let axis: ScrollAxis = key == .left || key == .right ? .horizontal : .vertical
        let length = bounds.size[axis]
        let line = isPagingEnabled ? length : Self.keyStep
        let page = isPagingEnabled ? length : unobscuredBounds.size[axis] - Self.keyStep
        let distance: CGFloat
        switch key {
        case .up, .left: distance = -line
        case .down, .right: distance = line
        case .pageUp: distance = -page
        case .pageDown: distance = page
        case .home: distance = -.infinity
        case .end: distance = .infinity
        default: return false
        }
        guard canScroll(along: axis) else { return false }
        var target = contentOffset
        target[axis] += distance
        flashScrollIndicators()
        scroll(animated: true) { [unowned self] in clampedOffset(target) }
        return true
    }
}
