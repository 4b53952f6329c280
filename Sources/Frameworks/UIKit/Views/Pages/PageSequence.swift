import QuartzCore

/// The view that holds a page view controller's pages and moves them.
@MainActor protocol PageTurner: UIView {
    /// Whether the user may turn the pages.
    var takesInput: Bool { get set }

    /// Makes the pages cover `area` of the superview.
    func fill(_ area: CGRect)
    /// Gives the holders of the current and the arriving page their frames.
    func placePages()
    /// Carries through the turn that has just begun.
    func animateTurn()
    /// Ends any turn at once: one that the user is making is abandoned, and any other arrives.
    func stop()
}

/// Which page is showing and which is arriving. It keeps their containment and appearance in step, and reports turns.
@MainActor final class PageSequence {
    typealias Direction = UIPageViewController.NavigationDirection

    enum Cause {
        case gesture
        case pageControl(steps: Int)
        case code(((Bool) -> Void)?)
    }

    struct Turn {
        let page: UIViewController
        let direction: Direction
        let cause: Cause

        var isByGesture: Bool {
            if case .gesture = cause { true } else { false }
        }
    }

    private weak var owner: UIPageViewController?
    private(set) var current: UIViewController?
    private(set) var turn: Turn?
    /// Each page is in a view of its own, which a turner may move, hide and give a safe area.
    private(set) var currentHolder: UIView?
    private(set) var arrivingHolder: UIView?
    private var neighbours: [Direction: UIViewController] = [:]
    private var forwardsAppearance: Bool = false

    let axis: ScrollAxis

    init(owner: UIPageViewController) {
        self.owner = owner
        axis = owner.navigationOrientation == .horizontal ? .horizontal : .vertical
    }

    /// A page that code has asked for counts as showing from then on, and one that the user turns to once it arrives.
    var presented: UIViewController? {
        if let turn, case .code = turn.cause { turn.page } else { current }
    }

    /// 1 where later pages lie to the right or below, and -1 where they lie on the other side.
    var forwardSign: CGFloat {
        let isMirrored =
            axis == .horizontal && owner?.viewIfLoaded?.effectiveUserInterfaceLayoutDirection == .rightToLeft
        return isMirrored != (owner?.spineLocation == .max) ? -1 : 1
    }

    func forgetNeighbours() {
        neighbours = [:]
    }

    /// The page that many after the current one, or before it if negative.
    func page(at steps: Int) -> UIViewController? {
        guard let owner, let source = owner.dataSource else { return nil }
        var page = current
        for _ in 0..<abs(steps) {
            guard let last = page else { break }
            page =
                steps > 0
                ? source.pageViewController(owner, viewControllerAfter: last)
                : source.pageViewController(owner, viewControllerBefore: last)
        }
        return page
    }

    /// Begins a turn to the neighbouring page, if there is one.
    @discardableResult
    func beginGesture(_ direction: Direction, in turner: any PageTurner) -> Bool {
        guard let page = neighbours[direction] ?? page(at: direction == .forward ? 1 : -1), page !== current else {
            return false
        }
        neighbours[direction] = page
        begin(Turn(page: page, direction: direction, cause: .gesture), in: turner, animated: true)
        return turn?.page === page
    }

    func begin(_ turn: Turn, in turner: any PageTurner, animated: Bool) {
        guard let owner else { return }
        self.turn = turn
        forwardsAppearance = owner.isVisible && turn.page !== current
        owner.addChild(turn.page)
        if forwardsAppearance {
            turn.page.beginAppearanceTransition(true, animated: animated)
            current?.beginAppearanceTransition(false, animated: animated)
        }
        if turn.page !== current { UIView.performWithoutAnimation { hold(turn.page.view, in: turner) } }
        if case .code = turn.cause { return }
        owner.delegate?.pageViewController(owner, willTransitionTo: [turn.page])
    }

    private func hold(_ page: UIView, in turner: any PageTurner) {
        let holder = UIView(frame: .zero)
        arrivingHolder = holder
        turner.insertSubview(holder, at: 0)
        turner.placePages()
        page.frame = holder.bounds
        page.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        holder.addSubview(page)
    }

    /// `finished` is false for a turn that was cut short.
    func finish(completed: Bool, finished: Bool = true) {
        guard let owner, let turn else { return }
        let previous = current
        let (staying, leaving) = completed ? (turn.page, previous) : (previous, turn.page)
        let turner = arrivingHolder?.superview as? any PageTurner
        let leavingHolder = completed ? currentHolder : arrivingHolder
        if completed { currentHolder = arrivingHolder ?? currentHolder }
        arrivingHolder = nil
        self.turn = nil
        current = staying
        if completed { forgetNeighbours() }
        if forwardsAppearance, !completed {
            staying?.beginAppearanceTransition(true, animated: true)
            leaving?.beginAppearanceTransition(false, animated: true)
        }
        UIView.performWithoutAnimation { turner?.placePages() }
        if let leaving, leaving !== staying {
            leaving.willMove(toParent: nil)
            leaving.view.removeFromSuperview()
            leavingHolder?.removeFromSuperview()
            if forwardsAppearance { leaving.endAppearanceTransition() }
            leaving.removeFromParent()
        }
        if forwardsAppearance { staying?.endAppearanceTransition() }
        if completed, staying !== previous { staying?.didMove(toParent: owner) }
        owner.setNeedsStatusBarAppearanceUpdate()
        switch turn.cause {
        case .code(let completion):
            completion?(finished)
            return
        case .pageControl(let steps): owner.userDidTurn(by: completed ? steps : 0)
        case .gesture: owner.userDidTurn(by: !completed ? 0 : turn.direction == .forward ? 1 : -1)
        }
        owner.delegate?.pageViewController(
            owner, didFinishAnimating: finished, previousViewControllers: previous.map { [$0] } ?? [],
            transitionCompleted: completed)
    }
}
