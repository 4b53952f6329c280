import QuartzCore

/// Finds the scroll view that runs under one of a screen's bars, and follows how much of its content is there.
@MainActor final class ContentScrollTracker: ScrollObserver {
    /// The search runs on every frame until it succeeds, so it gives up after this many views.
    private static let searchLimit: Int = 100

    private let isTop: Bool
    private weak var controller: UIViewController?
    private(set) weak var scrollView: UIScrollView?
    /// The app's own choice, which makes the search needless.
    weak var chosen: UIScrollView?

    /// The points of content that have passed under the bar; negative when pulled away from it. It stops growing
    /// once the bar has nothing more to change, so that scrolling further costs the bar no layout.
    private(set) var overlap: CGFloat = 0

    /// The overlaps at which a search bar and a large title have just given way, in rising order. A released drag
    /// comes to rest with all of each showing, or none.
    var collapseStops: [CGFloat] = [] {
        didSet { passCollapsibleHeight() }
    }

    var hasLargeTitle: Bool = false {
        didSet { passCollapsibleHeight() }
    }

    private var collapsibleHeight: CGFloat { collapseStops.last ?? 0 }

    init(isTop: Bool, controller: UIViewController) {
        self.isTop = isTop
        self.controller = controller
    }

    func findScrollView() {
        guard let controller, let view = controller.viewIfLoaded, view.window != nil else { return }
        let isStillThere =
            scrollView.map { $0.isDescendant(of: view) && reachesBar($0, in: view) && Self.scrollsVertically($0) }
            ?? false
        let choice = controller.contentScrollView(for: isTop ? .top : .bottom)
        let found = choice ?? (isStillThere ? scrollView : search(in: view))
        if found !== scrollView {
            scrollView?.removeScrollObserver(self)
            if isTop {
                scrollView?.collapsibleTopInset = 0
                scrollView?.liesUnderLargeTitle = false
            }
            scrollView = found
            found?.addScrollObserver(self)
            if isTop { controller.navigationItem.hasScrollingContent = found != nil }
            passCollapsibleHeight()
        }
        measure()
    }

    func scrollPositionDidChange(in scrollView: UIScrollView) {
        measure()
    }

    func restingOffset(for proposed: CGPoint, in scrollView: UIScrollView) -> CGPoint {
        let top = -scrollView.adjustedContentInset.top
        let distance = proposed.y - top
        guard distance > 0, distance < collapsibleHeight else { return proposed }
        let nearest = ([0] + collapseStops).min { abs($0 - distance) < abs($1 - distance) } ?? 0
        return CGPoint(x: proposed.x, y: top + nearest)
    }

    /// A search bar that has been pulled more than half way out stays out.
    func dragDidEnd(in scrollView: UIScrollView, velocity: CGPoint) {
        guard isTop, let item = controller?.navigationItem, item.searchDrawerMode == .closed,
            let height = item.searchController?.searchBar.parts.height, -overlap > height / 2
        else { return }
        item.isSearchRevealed = true
        controller?.navigationController?.viewIfLoaded?.layoutIfNeeded()
    }

    private func passCollapsibleHeight() {
        guard isTop, let scrollView else { return }
        scrollView.collapsibleTopInset = collapsibleHeight
        scrollView.liesUnderLargeTitle = hasLargeTitle
    }

    private func measure() {
        var newOverlap: CGFloat = 0
        if let scrollView {
            let insets = scrollView.adjustedContentInset
            let below = scrollView.contentSize.height + insets.bottom - scrollView.bounds.maxY
            // A large title stays pushed down while a refresh control spins above it.
            let spinner = collapsibleHeight > 0 ? scrollView.refreshControl?.reservedHeight ?? 0 : 0
            newOverlap = isTop ? scrollView.contentOffset.y + insets.top - spinner : below
        }
        // Insets are sums of thirds, whose rounding errors would otherwise count as content under the bar.
        newOverlap = newOverlap.roundedToPixel(scale: System.configuration.device.scale)
        newOverlap = min(newOverlap, collapsibleHeight + BarBackgroundView.fadeDistance)
        guard newOverlap != overlap else { return }
        overlap = newOverlap
        controller?.updateEnclosingBars()
    }

    private func search(in root: UIView) -> UIScrollView? {
        var queue = [root]
        var index = 0
        while index < min(queue.count, Self.searchLimit) {
            let view = queue[index]
            index += 1
            // A view that only touches the bar may hold one that reaches beneath it, as SwiftUI's containers do.
            guard reachesBar(view, in: root, depth: 0) else { continue }
            if let scrollView = view as? UIScrollView, Self.scrollsVertically(scrollView), reachesBar(view, in: root) {
                return scrollView
            }
            queue += view.subviews.prefix(Self.searchLimit)
        }
        return nil
    }

    /// Touching a bar is enough, but a large title can give way only to a view that lies beneath it.
    private func reachesBar(_ view: UIView, in root: UIView, depth: CGFloat? = nil) -> Bool {
        guard view !== root else { return true }
        let safeArea = root.bounds.inset(by: root.safeAreaInsets)
        let frame = view.convert(view.bounds, to: root)
        let isNear =
            isTop ? frame.minY < safeArea.minY - (depth ?? collapsibleHeight) + 1 : frame.maxY > safeArea.maxY - 1
        return isNear && !view.isHidden
    }

    private static func scrollsVertically(_ view: UIScrollView) -> Bool {
        view.alwaysBounceVertical || view.contentSize.height > view.bounds.height
            || view.contentSize.width <= view.bounds.width
    }
}
