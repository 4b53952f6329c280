import QuartzCore

/// The change of a bar from one item to the next. It is described as a push, from `lower` to `upper`; a pop runs the
/// same picture backwards.
@MainActor final class NavigationBarTransition {
    let lower: NavigationItemView
    let upper: NavigationItemView
    /// 0 with the lower item showing, 1 with the upper.
    var coverage: CGFloat
    /// Stands in for two back indicators that would otherwise flicker as one fades into the other.
    private let sharedIndicator: UIImageView = UIImageView(frame: .zero)

    init(lower: NavigationItemView, upper: NavigationItemView, coverage: CGFloat) {
        self.lower = lower
        self.upper = upper
        self.coverage = coverage
    }

    var height: CGFloat { lower.screen.height + (upper.screen.height - lower.screen.height) * coverage }

    /// Poses both items, which must have been laid out.
    func apply(in bar: UINavigationBar) {
        resetPoses()
        let forward: CGFloat = bar.isBarMirrored ? -1 : 1
        let travel = bar.bounds.width * forward
        let remaining = 1 - coverage
        lower.alpha = max(1 - 2 * coverage, 0)
        upper.alpha = max(1 - 1.5 * remaining, 0)
        upper.titleHolder.transform = CGAffineTransform(translationX: travel / 2 * remaining, y: 0)
        upper.largeTitleHolder.transform = CGAffineTransform(translationX: travel * remaining, y: 0)
        lower.backButton.label.transform = CGAffineTransform(translationX: -travel / 3 * coverage, y: 0)
        for view in [lower, upper] {
            view.backButton.setMasksTitle(true, barSize: bar.bounds.size)
        }
        moveTitleIntoBackButton(fallbackTravel: travel)
        shareIndicator(in: bar)
    }

    /// Leaves both items as they are at rest.
    func end() {
        resetPoses()
        sharedIndicator.removeFromSuperview()
        for view in [lower, upper] {
            view.alpha = 1
            view.backButton.indicator.isHidden = false
            view.backButton.setMasksTitle(false, barSize: .zero)
        }
    }

    /// The lower title and the upper back title travel together, one fading into the other.
    private func moveTitleIntoBackButton(fallbackTravel: CGFloat) {
        let title = lower.showsLargeTitle ? lower.largeTitleHolder : lower.titleHolder
        let backTitle = upper.backButton.label
        let start = lower.titleFrame
        let end = backTitle.convert(backTitle.bounds, to: upper)
        guard upper.screen.hasBackButton, !start.isEmpty, !end.isEmpty else {
            title.transform = CGAffineTransform(translationX: -fallbackTravel / 3 * coverage, y: 0)
            return
        }
        let x = end.midX - start.midX
        let y = end.midY - start.midY
        let scale = lower.showsLargeTitle ? 1 + (end.height / start.height - 1) * coverage : 1
        lower.largeTitleClip.clipsToBounds = !lower.showsLargeTitle
        title.transform = CGAffineTransform(translationX: x * coverage, y: y * coverage).scaledBy(x: scale, y: scale)
        backTitle.transform = CGAffineTransform(translationX: x * (coverage - 1), y: y * (coverage - 1))
    }

    private func shareIndicator(in bar: UINavigationBar) {
        let indicator = upper.backButton.indicator
        guard lower.screen.hasBackButton, upper.screen.hasBackButton,
            lower.screen.bands.prompt == upper.screen.bands.prompt
        else { return }
        sharedIndicator.image = indicator.image
        sharedIndicator.tintColor = indicator.tintColor
        sharedIndicator.accessibilityElementsHidden = true
        sharedIndicator.untransformedFrame = indicator.convert(indicator.bounds, to: bar)
        if sharedIndicator.superview == nil {
            bar.addSubview(sharedIndicator)
        }
        indicator.isHidden = true
        lower.backButton.indicator.isHidden = true
    }

    private func resetPoses() {
        for view in [lower, upper] {
            view.titleHolder.transform = .identity
            view.largeTitleHolder.transform = .identity
            view.backButton.label.transform = .identity
            view.largeTitleClip.clipsToBounds = true
        }
    }
}
