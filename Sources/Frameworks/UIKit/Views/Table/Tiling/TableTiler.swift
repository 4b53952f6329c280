import QuartzCore

/// Keeps a view on screen for each visible item of a table, and for no other.
///
/// Items are measured as they come into view. So that this never moves what the user sees, each layout starts from
/// an anchor that was already on screen, stacks its neighbours above and below it, and then moves the content offset
/// by as much as the anchor moved.
@MainActor final class TableTiler {
    /// An item, and where its top was in the content before the layout.
    private typealias Anchor = (position: Int, y: CGFloat)

    /// A layout is repeated while it moves the viewport or the app reloads during it, this often at most.
    private static let maximumPasses: Int = 6

    private unowned let table: UITableView
    private(set) var geometry: TableGeometry = TableGeometry()
    /// By position.
    private(set) var tiles: [Int: Tile] = [:]
    /// Whether `geometry` has the data source's present counts.
    private(set) var hasCounts: Bool = false
    private(set) var isBusy: Bool = false
    private var keepsHeights: Bool = false
    private var lastMetrics: TableMetrics?
    /// The positions that cover the viewport.
    private var visible: Range<Int> = 0..<0
    /// Tiles that have left the viewport in this layout.
    private var leavers: [Tile] = []
    private var arrivals: [Int] = []
    /// The item that the table is being scrolled to. The next layout starts from it, if it is in view by then.
    var destination: TableItem?

    init(table: UITableView) {
        self.table = table
    }

    var orderedTiles: [Tile] { tiles.sorted { $0.key < $1.key }.map(\.value) }

    /// The row that is being typed in keeps its cell when it is scrolled away, and so keeps the keyboard.
    private var focusedPosition: Int? {
        guard let focused = UIResponder.firstResponder as? UIView else { return nil }
        return tiles.first { $0.value.cell.map(focused.isDescendant) ?? false }?.key
    }

    /// The tiles on screen, in order.
    var visibleTiles: [Tile] {
        let hidden = focusedPosition.flatMap { visible.contains($0) ? nil : $0 }
        return tiles.filter { $0.key != hidden }.sorted { $0.key < $1.key }.map(\.value)
    }

    func tile(for item: TableItem) -> Tile? {
        geometry.structure.contains(item) ? tiles[geometry.structure.position(of: item)] : nil
    }

    func item(showing view: UIView) -> TableItem? {
        tiles.values.first { $0.view === view }?.item
    }

    func isShowing(_ view: UIView) -> Bool { item(showing: view) != nil }

    // MARK: Invalidation

    /// Has the counts asked for again, and every view replaced, before they are next needed.
    func invalidate(keepingHeights: Bool) {
        keepsHeights = keepingHeights && (hasCounts || keepsHeights)
        hasCounts = false
        table.setNeedsLayout()
    }

    func loadCounts() {
        guard !hasCounts, !isBusy else { return }
        isBusy = true
        defer { isBusy = false }
        reload()
    }

    private func reload() {
        hasCounts = true
        let old = orderedTiles
        tiles = [:]
        visible = 0..<0
        retire(old)
        let structure = table.factory.loadStructure()
        // Old heights stay as estimates for the same index paths, so that an unchanged offset shows the same rows.
        if !keepsHeights || table.isAtTop || table.estimatedRowHeight == 0 {
            geometry = table.factory.makeGeometry(for: structure)
        } else if structure != geometry.structure {
            geometry = geometry.changed(to: structure) { $0 }
        }
        table.reloadSectionIndexTitles()
    }

    func remeasure(_ item: TableItem) {
        guard tile(for: item) != nil else { return }
        tiles[geometry.structure.position(of: item)]?.height = nil
        table.setNeedsLayout()
    }

    func remeasureAll() {
        for position in Array(tiles.keys) { tiles[position]?.height = nil }
        table.setNeedsLayout()
    }

    // MARK: Layout

    func layOut() {
        guard !isBusy, !table.updater.isCollecting else { return }
        layOut(from: nil) { retire($0) }
    }

    /// Renumbers the tiles and lays out. Returns the tiles that are no longer shown, under their old items, with
    /// their views still in the table.
    func apply(_ change: TableChange, structure: TableStructure) -> [Tile] {
        let anchor = anchor(through: change, structure: structure)
        let old = tiles.values.filter { $0.view != nil }
        var changed = geometry.changed(to: structure, newItem: change.newItem)
        table.factory.recordExactRowHeights(in: &changed)
        geometry = changed
        tiles = [:]
        visible = 0..<0
        for tile in old where !change.isReloaded(tile.item) {
            guard let item = change.newItem(for: tile.item), structure.contains(item) else { continue }
            tiles[structure.position(of: item)] = Tile(item: item, view: tile.view)
        }
        layOut(from: anchor) { leavers in
            retire(leavers.filter { leaver in !old.contains { $0.view === leaver.view } })
        }
        return old.filter { tile in !tiles.values.contains { $0.view === tile.view } }
    }

    /// Takes the tiles' views out of the table, except any that the app has meanwhile supplied again.
    func retire(_ leavers: [Tile]) {
        for tile in leavers {
            guard let view = tile.view, view.superview === table, !isShowing(view) else { continue }
            table.factory.recycle(tile)
        }
    }

    private func layOut(from firstAnchor: Anchor?, dispose: ([Tile]) -> Void) {
        isBusy = true
        defer { isBusy = false }
        var anchor = firstAnchor
        for _ in 0..<Self.maximumPasses {
            if !hasCounts { reload() }
            let metrics = table.metrics
            if metrics != lastMetrics {
                lastMetrics = metrics
                for position in Array(tiles.keys) { tiles[position]?.height = nil }
            }
            var isSettled = true
            UIView.performWithoutAnimation {
                isSettled = runPass(from: anchor)
                let leavers = leavers
                self.leavers = []
                dispose(leavers)
                TilePlacer(table: table, metrics: metrics).place(
                    visible: visible, isOrderStale: !arrivals.isEmpty || firstAnchor != nil)
            }
            announceArrivals()
            anchor = nil
            if isSettled, hasCounts, tiles.values.allSatisfy({ $0.height != nil }) { break }
        }
        table.prefetcher.update(visible: visible)
    }

    /// Returns whether the viewport is still where the tiles were chosen for.
    private func runPass(from chosenAnchor: Anchor?) -> Bool {
        let viewport = table.bounds.insetBy(dx: 0, dy: -table.reorderer.liftedHeight)
        let isEmpty = geometry.structure.itemCount == 0 || table.bounds.isEmpty
        var anchor = isEmpty ? nil : chosenAnchor ?? self.anchor(in: viewport)
        geometry.leadingHeight = table.fittedHeight(of: table.tableHeaderView)
        geometry.trailingHeight = table.fittedHeight(of: table.tableFooterView)
        // While the table's header is in view, it is what must stay put.
        if anchor?.position == 0, viewport.minY < geometry.leadingHeight { anchor = (0, geometry.leadingHeight) }
        visible = anchor.map { fill(viewport, from: $0) } ?? 0..<0
        let kept = realizePinnedItems() + [table.reorderer.liftedPosition, focusedPosition].compactMap { $0 }
        for (position, tile) in tiles.sorted(by: { $0.key < $1.key }) where !visible.contains(position) {
            guard !kept.contains(position) else {
                realize(position)
                continue
            }
            tiles[position] = nil
            leavers.append(tile)
        }
        let shift = anchor.map { table.snappedToPixels(geometry.top(of: $0.position) - $0.y) } ?? 0
        let expected = table.contentOffset.y + shift
        table.resizeContent(height: table.snappedToPixels(geometry.contentHeight), shiftingBy: shift)
        return abs(table.contentOffset.y - expected) < table.pixelLength / 2
    }

    private func anchor(in viewport: CGRect) -> Anchor {
        defer { destination = nil }
        if table.isAtTop { return (0, geometry.top(of: 0)) }
        if let destination, geometry.structure.contains(destination) {
            let position = geometry.structure.position(of: destination)
            let top = geometry.top(of: position)
            if top < viewport.maxY, top + geometry.height(of: position) > viewport.minY { return (position, top) }
        }
        let first = geometry.position(at: viewport.minY)
        guard let shown = visible.first(where: { $0 >= first }), geometry.top(of: shown) < viewport.maxY else {
            return (first, geometry.top(of: first))
        }
        return (shown, geometry.top(of: shown))
    }

    /// The first visible row that still has its neighbour below it: one that neither left nor moved by itself.
    private func anchor(through change: TableChange, structure: TableStructure) -> Anchor? {
        guard !table.isAtTop, table.estimatedRowHeight != 0 else { return nil }
        func newPosition(of position: Int) -> Int? {
            guard position < geometry.structure.itemCount,
                let item = change.newItem(for: geometry.structure.item(at: position)), structure.contains(item)
            else { return nil }
            return structure.position(of: item)
        }
        for position in visible where tiles[position]?.cell != nil {
            guard let new = newPosition(of: position), newPosition(of: position + 1) == new + 1 else { continue }
            return (new, geometry.top(of: position))
        }
        return nil
    }

    /// Stops early if the app reloads from one of its callbacks, as the counts can no longer be trusted.
    private func fill(_ viewport: CGRect, from anchor: Anchor) -> Range<Int> {
        var start = anchor.position
        var top = anchor.y
        var end = start
        var bottom = top
        while end < geometry.structure.itemCount, bottom < viewport.maxY, hasCounts {
            bottom += realize(end)
            end += 1
        }
        while start > 0, top > viewport.minY, hasCounts {
            start -= 1
            top -= realize(start)
        }
        return start..<end
    }

    /// A plain table also shows the header of its first visible section and the footer of its last.
    private func realizePinnedItems() -> [Int] {
        guard table.style == .plain, let first = visible.first, let last = visible.last else { return [] }
        let structure = geometry.structure
        let positions = [
            structure.position(of: .header(structure.item(at: first).section)),
            structure.position(of: TableItem(section: structure.item(at: last).section, slot: .footer)),
        ]
        for position in positions where hasCounts { realize(position) }
        return positions
    }

    @discardableResult private func realize(_ position: Int) -> CGFloat {
        if let height = tiles[position]?.height { return height }
        if tiles[position] == nil { arrivals.append(position) }
        var tile = tiles[position] ?? table.factory.makeTile(for: geometry.structure.item(at: position))
        table.factory.measure(&tile)
        tiles[position] = tile
        let height = tile.height ?? 0
        geometry.record(height: height, at: position)
        return height
    }

    private func announceArrivals() {
        let positions = arrivals.sorted()
        arrivals = []
        for position in positions where hasCounts {
            if let tile = tiles[position] { table.factory.announce(tile) }
        }
    }
}
