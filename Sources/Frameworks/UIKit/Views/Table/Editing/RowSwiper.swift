import QuartzCore

/// Slides one row of a table or a list aside to show its actions.
///
/// The cell keeps its frame, and only its bounds move, so the actions are clipped to its section's card.
@MainActor final class RowSwiper {
    /// The row that is open or being swiped.
    private struct Swipe {
        let cell: any SwipeableCell
        let indexPath: IndexPath
        let configuration: UISwipeActionsConfiguration
        let view: SwipeActionsView
        let isAtLeft: Bool
        let didClip: Bool
        var width: CGFloat = 0
    }

    private static let motion: TimingCurve = .spring(duration: 0.4, dampingRatio: 1)
    /// A swipe is full beyond this fraction of the row, provided that it is well past the buttons.
    private static let fullSwipeFraction: CGFloat = 0.6
    private static let fullSwipeMargin: CGFloat = 30
    /// A release is judged by where this many seconds of its speed would take it.
    private static let projection: CGFloat = 0.15

    private unowned let host: any SwipeHost
    private var swipe: Swipe?
    /// The swipe that is sliding shut.
    private var closing: Swipe?
    private var candidate: (cell: any SwipeableCell, configuration: UISwipeActionsConfiguration, isAtLeft: Bool)?
    private var startWidth: CGFloat = 0

    private(set) lazy var pan: UIPanGestureRecognizer = {
        let pan = UIPanGestureRecognizer(handler: { [unowned self] _ in panDidChange() })
        pan.maximumNumberOfTouches = 1
        pan.delaysTouchesEnded = false
        return pan
    }()

    init(host: any SwipeHost) {
        self.host = host
    }

    var isOpen: Bool { swipe != nil }

    func isActionButton(_ view: UIView) -> Bool {
        swipe.map { view.isDescendant(of: $0.view) } ?? false
    }

    // MARK: The gesture

    /// Whether the drag so far is a swipe on a row that has actions on that side, or on the open row.
    func shouldBegin() -> Bool {
        let movement = pan.translation(in: host)
        let location = pan.location(in: host)
        guard ScrollAxis(of: movement) == .horizontal,
            let cell = host.row(at: CGPoint(x: location.x - movement.x, y: location.y - movement.y)),
            let indexPath = host.indexPath(ofRow: cell)
        else { return false }
        if let swipe { return swipe.cell === cell }
        let isAtLeft = movement.x > 0
        guard !host.isEditing,
            let configuration = host.swipeActions(at: indexPath, isLeading: isAtLeft != isRightToLeft)
        else { return false }
        candidate = (cell, configuration, isAtLeft)
        return true
    }

    private var isRightToLeft: Bool { host.effectiveUserInterfaceLayoutDirection == .rightToLeft }

    private func panDidChange() {
        if pan.state == .began {
            if let candidate { open(candidate.configuration, in: candidate.cell, isAtLeft: candidate.isAtLeft) }
            candidate = nil
            startWidth = swipe?.width ?? 0
        }
        guard let swipe else { return }
        let direction: CGFloat = swipe.isAtLeft ? 1 : -1
        let pulled = max(startWidth + direction * pan.translation(in: host).x, 0)
        let natural = swipe.view.naturalWidth
        let rowWidth = swipe.cell.bounds.width
        let allowsFullSwipe = swipe.configuration.performsFirstActionWithFullSwipe
        let isFull = allowsFullSwipe && pulled > max(rowWidth * Self.fullSwipeFraction, natural + Self.fullSwipeMargin)
        switch pan.state {
        case .began, .changed:
            setWidth(RubberBand(limits: 0...(allowsFullSwipe ? rowWidth : natural), viewport: natural).resisted(pulled))
            setExpanded(isFull)
        case .ended where isFull:
            if let action = swipe.configuration.actions.first {
                perform(action, from: swipe.view.firstButton ?? swipe.view)
            }
        case .ended where pulled + direction * pan.velocity(in: host).x * Self.projection > natural / 2:
            slide(to: natural)
        default:
            close()
        }
    }

    // MARK: Opening and closing

    /// Opens the trailing actions without a swipe, as the delete control of edit mode does.
    func reveal(_ configuration: UISwipeActionsConfiguration, in cell: any SwipeableCell) {
        close()
        open(configuration, in: cell, isAtLeft: isRightToLeft)
        slide(to: swipe?.view.naturalWidth ?? 0)
    }

    private func open(_ configuration: UISwipeActionsConfiguration, in cell: any SwipeableCell, isAtLeft: Bool) {
        guard let indexPath = host.indexPath(ofRow: cell) else { return }
        finishClosing()
        let view = SwipeActionsView(actions: configuration.actions, isAtLeft: isAtLeft) { [weak self] in
            self?.perform($0, from: $1)
        }
        swipe = Swipe(
            cell: cell, indexPath: indexPath, configuration: configuration, view: view, isAtLeft: isAtLeft,
            didClip: cell.clipsToBounds)
        cell.clipsToBounds = true
        cell.isSwiped = true
        cell.addSubview(view)
        setWidth(0)
        host.swipeWillBegin(at: indexPath)
    }

    func close() {
        guard let swipe else { return }
        finishClosing()
        UIView.animate(along: Self.motion) {
            self.setWidth(0)
        } completion: { [weak self] _ in
            if self?.closing?.view === swipe.view { self?.finishClosing() }
        }
        letGo(of: swipe, at: swipe.indexPath)
    }

    /// A row that is being deleted leaves as it is; any other open row closes.
    func rowsWillChange(_ change: TableChange) {
        guard let swipe else { return }
        guard change.newRow(swipe.indexPath) == nil else { return close() }
        finishClosing()
        slide(to: swipe.cell.bounds.width)
        letGo(of: swipe, at: nil)
    }

    /// Restores a cell that is leaving the screen.
    func forget(_ cell: any SwipeableCell) {
        if let swipe, swipe.cell === cell {
            finishClosing()
            letGo(of: swipe, at: swipe.indexPath)
        }
        if closing?.cell === cell { finishClosing() }
    }

    private func letGo(of swipe: Swipe, at indexPath: IndexPath?) {
        self.swipe = nil
        closing = swipe
        swipe.view.isUserInteractionEnabled = false
        swipe.cell.isSwiped = false
        host.swipeDidEnd(at: indexPath)
    }

    private func finishClosing() {
        guard let swipe = closing else { return }
        closing = nil
        swipe.view.removeFromSuperview()
        swipe.cell.bounds.origin.x = 0
        swipe.cell.clipsToBounds = swipe.didClip
        swipe.cell.updateSurface()
    }

    private func perform(_ action: UIContextualAction, from source: UIView) {
        guard let swipe else { return }
        let isFirst = action === swipe.configuration.actions.first
        if isFirst, swipe.view.isExpanded || action.style == .destructive {
            setExpanded(true)
            slide(to: swipe.cell.bounds.width)
        }
        action.handler(action, source) { [weak self, weak view = swipe.view] _ in
            if self?.swipe?.view === view { self?.close() }
        }
    }

    // MARK: Geometry

    private func slide(to width: CGFloat) {
        UIView.animate(along: Self.motion) { self.setWidth(width) }
    }

    private func setExpanded(_ isExpanded: Bool) {
        guard let view = swipe?.view, view.isExpanded != isExpanded else { return }
        view.isExpanded = isExpanded
        UIView.animate(along: Self.motion) { view.layoutIfNeeded() }
    }

    private func setWidth(_ unsnapped: CGFloat) {
        let width = host.snappedToPixels(unsnapped)
        swipe?.width = width
        guard let swipe else { return }
        let size = swipe.cell.bounds.size
        swipe.cell.bounds.origin.x = swipe.isAtLeft ? -width : width
        swipe.view.frame = CGRect(x: swipe.isAtLeft ? -width : size.width, y: 0, width: width, height: size.height)
        swipe.view.layoutIfNeeded()
    }
}
