import QuartzCore

/// The views inside a navigation bar: its background, the item on show, and the one it is changing to.
@MainActor final class NavigationBarContent {
    private unowned let bar: UINavigationBar
    private let background: BarBackgroundView = BarBackgroundView(isAtTop: true)
    /// Rides on the upper page of a transition whose two screens have different backgrounds.
    private let upperBackground: BarBackgroundView = BarBackgroundView(isAtTop: true)
    private(set) var current: NavigationItemView?
    private var transition: NavigationBarTransition?
    /// The stack as it was when each item on show last belonged to it, so that a popped item keeps its back button.
    private var stacks: [ObjectIdentifier: ArraySlice<UINavigationItem>] = [:]

    init(bar: UINavigationBar) {
        self.bar = bar
        bar.insertSubview(upperBackground, at: 0)
        bar.insertSubview(background, at: 0)
    }

    var height: CGFloat {
        refreshScreens()
        return transition?.height ?? current?.screen.height ?? bar.metrics.rowHeight
    }

    func screen(for item: UINavigationItem) -> NavigationScreen {
        let items = bar.items ?? []
        let stack = items.firstIndex { $0 === item }.map { items[...$0] } ?? stacks[ObjectIdentifier(item)] ?? [item]
        if itemViews.contains(where: { $0.screen.item === item }) {
            stacks[ObjectIdentifier(item)] = stack
        }
        return NavigationScreen(item: item, stack: stack, bar: bar)
    }

    /// Shows `item` at once, and ends any transition.
    func show(_ item: UINavigationItem?) {
        let views = itemViews
        transition?.end()
        transition = nil
        current = views.first { $0.screen.item === item } ?? item.map(makeView)
        for view in views where view !== current {
            view.removeFromSuperview()
            stacks[ObjectIdentifier(view.screen.item)] = nil
        }
        current?.isUserInteractionEnabled = true
        current?.accessibilityElementsHidden = false
        bar.setNeedsLayout()
    }

    /// Starts a change to `item`, which `setCoverage` moves along and `show` ends.
    func beginTransition(to item: UINavigationItem, isPush: Bool) {
        show(current?.screen.item)
        guard let outgoing = current, outgoing.screen.item !== item else { return show(item) }
        let incoming = makeView(item)
        current = incoming
        outgoing.accessibilityElementsHidden = true
        outgoing.isUserInteractionEnabled = false
        incoming.isUserInteractionEnabled = false
        transition = NavigationBarTransition(
            lower: isPush ? outgoing : incoming, upper: isPush ? incoming : outgoing, coverage: isPush ? 0 : 1)
    }

    func setCoverage(_ coverage: CGFloat) {
        transition?.coverage = coverage
        bar.setNeedsLayout()
    }

    func invalidate() {
        for view in itemViews {
            view.barContentDidChange()
        }
    }

    /// `topExtension` is how far the background reaches above the bar, behind the status bar.
    func layout(topExtension: CGFloat) {
        refreshScreens()
        let bounds = bar.bounds
        layoutBackgrounds(topExtension: topExtension)
        for view in itemViews {
            let height = bar.controller == nil && transition == nil ? bounds.height : view.screen.height
            view.frame = CGRect(x: 0, y: 0, width: bounds.width, height: height)
            if transition != nil {
                view.layoutIfNeeded()
            }
        }
        transition?.apply(in: bar)
    }

    private func layoutBackgrounds(topExtension: CGFloat) {
        func show(_ shares: [BarBackgroundView.Share], in view: BarBackgroundView, x: Range<CGFloat>, height: CGFloat) {
            view.frame = bar.barFrame(
                CGRect(
                    x: x.lowerBound, y: -topExtension, width: x.upperBound - x.lowerBound, height: height + topExtension
                ))
            view.show(shares)
        }
        let width = bar.bounds.width
        guard let transition, transition.lower.screen.backgroundShares != transition.upper.screen.backgroundShares
        else {
            let bare = bar.legacyStyle.applied(to: bar.standardAppearance.surface, isCompact: bar.metrics.isCompact)
            let shares = current?.screen.backgroundShares ?? [BarBackgroundView.Share(surface: bare, weight: 1)]
            show(shares, in: background, x: 0..<width, height: bar.bounds.height)
            upperBackground.show([])
            return
        }
        // Each page keeps its own background, so that content which has scrolled under the bar stays covered.
        let seam = (width * (1 - transition.coverage)).roundedToPixel(scale: bar.traitCollection.pixelScale)
        let lower = transition.lower.screen
        let upper = transition.upper.screen
        show(lower.backgroundShares, in: background, x: 0..<seam, height: lower.height)
        show(upper.backgroundShares, in: upperBackground, x: seam..<max(width, seam), height: upper.height)
    }

    private var itemViews: [NavigationItemView] {
        transition.map { [$0.lower, $0.upper] } ?? [current].compactMap { $0 }
    }

    private func refreshScreens() {
        for view in itemViews {
            view.show(screen(for: view.screen.item))
        }
    }

    private func makeView(_ item: UINavigationItem) -> NavigationItemView {
        let view = NavigationItemView(screen: screen(for: item), bar: bar)
        bar.addSubview(view)
        return view
    }
}
