import QuartzCore

/// Turns pages like paper. Going forward the current page is curled away; going back the earlier one is uncurled.
final class CurlingPages: UIView, PageTurner, UIGestureRecognizerDelegate, KeyReceiving {
    // Estimated.
    private static let tapMargin: CGFloat = 44
    private static let commitFraction: CGFloat = 1 / 3
    private static let wholeTurn: TimingCurve = .easeInOut(duration: 0.6)
    private static let release: TimingCurve = .easeOut(duration: 0.4)
    private static let cornerGrip: CGFloat = 0.95

    private let pages: PageSequence
    private var sheet: CurledPageView?
    /// The page that the sheet stands in for.
    private weak var hiddenPage: UIView?
    private var ticker: FrameTicker?
    /// Whether the turn that is settling will complete.
    private var willComplete: Bool = false
    private var axis: ScrollAxis { pages.axis }
    private var crossAxis: ScrollAxis { axis == .horizontal ? .vertical : .horizontal }

    var takesInput: Bool = false

    init(pages: PageSequence) {
        self.pages = pages
        super.init(frame: .zero)
        let pan = UIPanGestureRecognizer { [weak self] in ($0 as? UIPanGestureRecognizer).map { self?.follow($0) } }
        let tap = UITapGestureRecognizer { [weak self] in self?.turnPage(at: $0.location(in: self)) }
        for recognizer in [pan, tap] {
            recognizer.delegate = self
            addGestureRecognizer(recognizer)
        }
    }

    required init?(coder: NSCoder) { nil }

    func fill(_ area: CGRect) {
        guard area != frame else { return }
        stop()
        frame = area
        placePages()
    }

    func placePages() {
        pages.currentHolder?.frame = bounds
        pages.arrivingHolder?.frame = bounds
    }

    func animateTurn() {
        lift(grip: Self.cornerGrip)
        settle(completing: true, along: Self.wholeTurn)
    }

    func stop() {
        if let turn = pages.turn { finish(completed: !turn.isByGesture, finished: false) }
    }

    // MARK: Input

    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        guard (gestureRecognizer.delegate as? CurlingPages) === self else { return true }
        guard takesInput else { return false }
        guard let pan = gestureRecognizer as? UIPanGestureRecognizer else {
            return direction(ofTapAt: gestureRecognizer.location(in: self)) != nil
        }
        return ScrollAxis(of: pan.translation(in: self)) == axis
    }

    /// A page that scrolls only the other way leaves drags along this axis to the curl.
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
        guard gestureRecognizer is UIPanGestureRecognizer, otherGestureRecognizer is ScrollPanGestureRecognizer else {
            return false
        }
        return (otherGestureRecognizer.view as? UIScrollView)?.canScroll(along: axis) == false
    }

    func receiveKey(_ key: Key) -> Bool {
        let keys: [Key] = axis == .horizontal ? [.left, .right] : [.up, .down]
        guard takesInput, keys.contains(key) else { return false }
        turnPage((key == keys[1]) == (pages.forwardSign > 0) ? .forward : .reverse)
        return true
    }

    private func direction(ofTapAt point: CGPoint) -> PageSequence.Direction? {
        let offset = (point[axis] - bounds.size[axis] / 2) * pages.forwardSign
        return abs(offset) < bounds.size[axis] / 2 - Self.tapMargin ? nil : offset > 0 ? .forward : .reverse
    }

    private func turnPage(at point: CGPoint) {
        if let direction = direction(ofTapAt: point) { turnPage(direction) }
    }

    private func turnPage(_ direction: PageSequence.Direction) {
        endSettling()
        if pages.turn == nil, pages.beginGesture(direction, in: self) { animateTurn() }
    }

    private func follow(_ pan: UIPanGestureRecognizer) {
        let translation = pan.translation(in: self)
        let advance = -translation[axis] * pages.forwardSign
        let speed = -pan.velocity(in: self)[axis] * pages.forwardSign
        if pan.state == .began {
            endSettling()
            let direction: PageSequence.Direction = (advance == 0 ? speed : advance) > 0 ? .forward : .reverse
            guard pages.turn == nil, pages.beginGesture(direction, in: self) else { return }
            lift(grip: pan.location(in: self)[crossAxis] / max(bounds.size[crossAxis], 1))
        }
        guard let sheet, let turn = pages.turn, ticker == nil else { return }
        // Going forward the finger carries the page's edge. Going back the edge is out of sight, so it carries the fold.
        let isForward = turn.direction == .forward
        sheet.pull = min(max(isForward ? advance : sheet.fullPull + 2 * advance, 0), sheet.fullPull)
        sheet.drift = translation[crossAxis]
        guard pan.state == .ended || pan.state == .cancelled else { return }
        let (progress, push) = isForward ? (advance, speed) : (-advance, -speed)
        let completes = abs(push) > Paging.turningSpeed ? push > 0 : progress > bounds.size[axis] * Self.commitFraction
        settle(completing: completes && pan.state == .ended, along: Self.release)
    }

    // MARK: The sheet

    private func lift(grip: CGFloat) {
        guard let turn = pages.turn, let page = turn.direction == .forward ? pages.currentHolder : pages.arrivingHolder
        else {
            return
        }
        let sheet = CurledPageView(page: page, axis: axis, sign: pages.forwardSign, grip: grip)
        sheet.pull = turn.direction == .forward ? 0 : sheet.fullPull
        addSubview(sheet)
        page.isHidden = true
        hiddenPage = page
        self.sheet = sheet
    }

    private func settle(completing: Bool, along curve: TimingCurve) {
        guard let sheet, let turn = pages.turn else { return }
        let start = (time: AppClock.now, pull: sheet.pull, drift: sheet.drift)
        let end = completing == (turn.direction == .forward) ? sheet.fullPull : 0
        willComplete = completing
        // The ticker keeps the view alive until the page has settled.
        ticker = FrameLoop.addTicker(.finite) { now in
            guard now - start.time < curve.duration else { return self.endSettling() }
            let progress = CGFloat(curve.progress(at: now - start.time))
            sheet.pull = start.pull + (end - start.pull) * progress
            sheet.drift = start.drift * (1 - progress)
        }
    }

    private func endSettling() {
        if ticker != nil { finish(completed: willComplete, finished: true) }
    }

    private func finish(completed: Bool, finished: Bool) {
        ticker?.invalidate()
        ticker = nil
        sheet?.removeFromSuperview()
        sheet = nil
        hiddenPage?.isHidden = false
        hiddenPage = nil
        pages.finish(completed: completed, finished: finished)
    }
}
