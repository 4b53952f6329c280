import QuartzCore

/// Animates a table from how it looked before a change to how it has been laid out since.
@MainActor struct TableTransition {
    static let duration: TimeInterval = 0.3

    /// One view's part in the transition.
    private struct Movement {
        let view: UIView
        let start: CGRect
        let end: CGRect
        var startAlpha: CGFloat = 1
        var endAlpha: CGFloat = 1
    }

    private let table: UITableView
    private let change: TableChange
    private let oldGeometry: TableGeometry
    private let oldOffset: CGFloat
    private let oldFrames: [ObjectIdentifier: CGRect]

    /// Records the table's present look; call it before applying `change`.
    init(table: UITableView, change: TableChange) {
        self.table = table
        self.change = change
        oldGeometry = table.tiler.geometry
        oldOffset = table.contentOffset.y
        let views = table.tiler.tiles.values.map(\.view) + [table.tableHeaderView, table.tableFooterView]
        oldFrames = Dictionary(views.compactMap { $0 }.map { (ObjectIdentifier($0), $0.frame) }) { first, _ in first }
    }

    /// The offset changed at once, so everything starts that much displaced and seems not to have moved.
    private var offsetJump: CGFloat { table.contentOffset.y - oldOffset }

    /// `leavers` are the tiles, by their old items, that are no longer shown.
    func run(leavers: [Tile], completion: @escaping (Bool) -> Void) {
        var movements = table.tiler.tiles.values.compactMap(arrival) + leavers.compactMap(departure)
        for case let view? in [table.tableHeaderView, table.tableFooterView] {
            movements.append(Movement(view: view, start: oldFrame(of: view) ?? view.frame, end: view.frame))
        }
        let fading = movements.filter { $0.startAlpha != $0.endAlpha }
        UIView.performWithoutAnimation {
            for movement in movements { place(movement.view, at: movement.start) }
            for movement in fading {
                movement.view.alpha = movement.startAlpha
                movement.view.layer.zPosition = TableLayer.fading
            }
        }
        UIView.animate(withDuration: Self.duration, delay: 0, options: .allowUserInteraction) {
            for movement in movements { place(movement.view, at: movement.end) }
            for movement in fading { movement.view.alpha = movement.endAlpha }
        } completion: { [weak table] isFinished in
            for movement in fading {
                if movement.endAlpha == 0 { movement.view.alpha = 1 }
                if movement.view.layer.zPosition == TableLayer.fading { movement.view.layer.zPosition = 0 }
            }
            table?.tiler.retire(leavers)
            completion(isFinished)
        }
    }

    private func place(_ view: UIView, at frame: CGRect) {
        view.frame = frame
        view.layoutIfNeeded()
    }

    private func oldFrame(of view: UIView) -> CGRect? {
        oldFrames[ObjectIdentifier(view)]?.offsetBy(dx: 0, dy: offsetJump)
    }

    private func arrival(of tile: Tile) -> Movement? {
        guard let view = tile.view else { return nil }
        if let start = oldFrame(of: view) { return Movement(view: view, start: start, end: view.frame) }
        guard let old = change.oldItem(for: tile.item), oldGeometry.structure.contains(old) else {
            let start = offstage(view.frame, for: change.entrance(tile.item))
            return Movement(view: view, start: start, end: view.frame, startAlpha: 0, endAlpha: view.alpha)
        }
        var start = view.frame
        start.origin.y = withinReach(oldGeometry.top(of: oldGeometry.structure.position(of: old)) + offsetJump)
        guard change.isReloaded(old) else { return Movement(view: view, start: start, end: view.frame) }
        start = offstage(start, for: change.entrance(tile.item), isReload: true)
        return Movement(view: view, start: start, end: view.frame, startAlpha: 0, endAlpha: view.alpha)
    }

    private func departure(of tile: Tile) -> Movement? {
        guard let view = tile.view, view.superview === table, let start = oldFrame(of: view),
            !table.tiler.isShowing(view)
        else { return nil }
        let geometry = table.tiler.geometry
        guard let new = change.newItem(for: tile.item), geometry.structure.contains(new) else {
            return Movement(view: view, start: start, end: offstage(start, for: change.exit(tile.item)), endAlpha: 0)
        }
        var end = start
        end.origin.y = withinReach(geometry.top(of: geometry.structure.position(of: new)))
        guard change.isReloaded(tile.item) else { return Movement(view: view, start: start, end: end) }
        end = offstage(end, for: change.exit(tile.item), isReload: true)
        return Movement(view: view, start: start, end: end, endAlpha: 0)
    }

    /// Rows that come from or go to a distant place travel at most a screen beyond the edge, at a visible speed.
    private func withinReach(_ y: CGFloat) -> CGFloat {
        let bounds = table.bounds
        return (bounds.minY - bounds.height...bounds.maxY + bounds.height).nearest(to: y)
    }

    /// Where a row comes from or goes to.
    private func offstage(_ frame: CGRect, for animation: UITableView.RowAnimation, isReload: Bool = false) -> CGRect {
        switch animation {
        case .left: frame.offsetBy(dx: -frame.width, dy: 0)
        case .right: frame.offsetBy(dx: frame.width, dy: 0)
        case .top: frame.offsetBy(dx: 0, dy: -frame.height)
        case .bottom: frame.offsetBy(dx: 0, dy: frame.height)
        case .middle, .automatic: frame.offsetBy(dx: 0, dy: isReload ? 0 : -frame.height / 2)
        case .fade, .none: frame
        }
    }
}
