import QuartzCore

/// Where a scroll indicator lies along its track.
struct IndicatorSpan: Equatable {
    /// The shortest indicator at rest, and when squeezed by overscroll.
    static let shortestLength: CGFloat = 36
    static let squeezedLength: CGFloat = 8

    let start: CGFloat
    let length: CGFloat

    /// Nil where all of the content is visible.
    init?(track: CGFloat, viewport: CGFloat, position: CGFloat, limits: ClosedRange<CGFloat>) {
        let range = limits.upperBound - limits.lowerBound
        guard range >= 1, viewport > 0, track > Self.shortestLength else { return nil }
        let inside = limits.nearest(to: position)
        let natural = max(track * viewport / (viewport + range), Self.shortestLength)
        length = max(natural - abs(position - inside), Self.squeezedLength)
        start = (track - length) * (inside - limits.lowerBound) / range
    }
}

/// Shows a scroll view's two indicators while its content moves, and fades them afterwards.
@MainActor final class ScrollIndicators {
    private static let thickness: CGFloat = 3
    private static let margin: CGFloat = 3
    private static let lingerDuration: TimeInterval = 1.2
    private static let fadeDuration: TimeInterval = 0.25
    private static let black: UIColor = UIColor(white: 0, alpha: 0.35)
    private static let white: UIColor = UIColor(white: 1, alpha: 0.5)

    private unowned let view: UIScrollView
    private(set) var bars: [ScrollAxis: UIView] = [:]
    private var isShowing: Bool = false
    private var pendingFade: ScheduledAction?

    init(view: UIScrollView) {
        self.view = view
    }

    func show() {
        pendingFade?.cancel()
        pendingFade = nil
        guard !isShowing else { return }
        isShowing = true
        let isWhite =
            view.indicatorStyle == .white
            || view.indicatorStyle == .default && view.traitCollection.userInterfaceStyle == .dark
        for axis in ScrollAxis.allCases where isWanted(along: axis) {
            let bar = bars[axis] ?? makeBar(along: axis)
            bar.layer.removeAllAnimations()
            bar.backgroundColor = isWhite ? Self.white : Self.black
            bar.alpha = 1
            view.addSubview(bar)
        }
        layOut()
    }

    func hideSoon() {
        guard isShowing else { return }
        pendingFade?.cancel()
        pendingFade = AppClock.schedule(after: Self.lingerDuration) { [weak view] in view?.indicators.fade() }
    }

    func layOut() {
        UIView.performWithoutAnimation {
            for (axis, bar) in bars where bar.superview != nil {
                let frame = isWanted(along: axis) ? frame(along: axis) : nil
                bar.isHidden = frame == nil
                if let frame { bar.frame = frame }
            }
        }
    }

    private func fade() {
        isShowing = false
        UIView.animate(withDuration: Self.fadeDuration) { [bars] in
            for bar in bars.values { bar.alpha = 0 }
        }
    }

    private func isWanted(along axis: ScrollAxis) -> Bool {
        axis == .horizontal ? view.showsHorizontalScrollIndicator : view.showsVerticalScrollIndicator
    }

    private func makeBar(along axis: ScrollAxis) -> UIView {
        let bar = UIView()
        bar.isUserInteractionEnabled = false
        bar.layer.cornerRadius = Self.thickness / 2
        bar.layer.zPosition = .greatestFiniteMagnitude
        bars[axis] = bar
        return bar
    }

    private func frame(along axis: ScrollAxis) -> CGRect? {
        var area = view.bounds.inset(
            by: axis == .horizontal ? view.horizontalScrollIndicatorInsets : view.verticalScrollIndicatorInsets)
        if view.automaticallyAdjustsScrollIndicatorInsets {
            var safeArea = view.safeAreaInsets
            safeArea.top -= view.collapsedTopInset
            area = area.inset(by: safeArea)
        }
        area = area.insetBy(dx: Self.margin, dy: Self.margin)
        guard
            let span = IndicatorSpan(
                track: area.size[axis], viewport: view.unobscuredBounds.size[axis], position: view.contentOffset[axis],
                limits: view.limits(along: axis))
        else { return nil }
        let start = view.snappedToPixels(area.origin[axis] + span.start)
        let length = view.snappedToPixels(span.length)
        if axis == .horizontal {
            return CGRect(x: start, y: area.maxY - Self.thickness, width: length, height: Self.thickness)
        }
        let x = view.effectiveUserInterfaceLayoutDirection == .rightToLeft ? area.minX : area.maxX - Self.thickness
        return CGRect(x: x, y: start, width: Self.thickness, height: length)
    }
}
