import QuartzCore

/// Gives a table's views their frames and their order, once the tiler has chosen and measured them.
@MainActor struct TilePlacer {
    let table: UITableView
    let metrics: TableMetrics

    func place(visible: Range<Int>, isOrderStale: Bool) {
        let geometry = table.tiler.geometry
        let tiles = table.tiler.tiles
        var top = geometry.top(of: visible.lowerBound)
        for position in visible {
            guard let tile = tiles[position] else { continue }
            place(tile, at: position, top: top)
            top += tile.height ?? geometry.height(of: position)
        }
        for (position, tile) in tiles where !visible.contains(position) {
            place(tile, at: position, top: geometry.top(of: position))
        }
        let width = table.bounds.width
        move(table.backgroundView, to: table.bounds)
        move(table.tableHeaderView, to: CGRect(x: 0, y: 0, width: width, height: geometry.leadingHeight))
        let footerTop = table.snappedToPixels(geometry.contentHeight - geometry.trailingHeight)
        move(table.tableFooterView, to: CGRect(x: 0, y: footerTop, width: width, height: geometry.trailingHeight))
        table.indexView?.follow(table)
        if isOrderStale { sortSubviews() }
    }

    private func place(_ tile: Tile, at position: Int, top: CGFloat) {
        guard let view = tile.view, let tileHeight = tile.height else { return }
        let height = tileHeight - tile.topPadding
        let natural = top + tile.topPadding
        var y = table.reorderer.top(of: position, natural: natural)
        if table.style == .plain, tile.cell == nil {
            y = pinnedTop(of: tile.item, natural: y, height: height)
            view.layer.zPosition = TableLayer.pinned
            (view as? UITableViewHeaderFooterView)?.isPinned = abs(y - natural) > table.pixelLength / 2
        }
        move(
            view,
            to: CGRect(x: metrics.column.x, y: table.snappedToPixels(y), width: metrics.column.width, height: height))
    }

    /// A header or footer stays in view for as long as its section's rows leave room for it.
    private func pinnedTop(of item: TableItem, natural: CGFloat, height: CGFloat) -> CGFloat {
        let geometry = table.tiler.geometry
        let area = table.unobscuredBounds
        if item.slot == .header {
            let footer = geometry.structure.position(of: TableItem(section: item.section, slot: .footer))
            return max(natural, min(area.minY, geometry.top(of: footer) - height))
        }
        let header = geometry.structure.position(of: .header(item.section))
        return min(natural, max(area.maxY - height, geometry.top(of: header + 1)))
    }

    /// Goes by centre and bounds, which stay meaningful while the app has a transform on the view.
    private func move(_ view: UIView?, to frame: CGRect) {
        guard let view else { return }
        let center = CGPoint(x: frame.midX, y: frame.midY)
        if view.bounds.size != frame.size { view.bounds.size = frame.size }
        if view.center != center { view.center = center }
    }

    /// Subview order is reading order. While scrolling, this moves only the row that has just arrived.
    private func sortSubviews() {
        let rows = table.tiler.orderedTiles.map(\.view)
        let views =
            [table.backgroundView, table.refreshControl, table.tableHeaderView] + rows + [table.tableFooterView]
        for (index, view) in views.compactMap({ $0 }).enumerated()
        where index >= table.subviews.count || table.subviews[index] !== view {
            table.insertSubview(view, at: min(index, table.subviews.count))
        }
    }
}

extension UITableView {
    /// The height of the table's header or footer view, which the app sets through its frame or its constraints.
    func fittedHeight(of view: UIView?) -> CGFloat {
        guard let view else { return 0 }
        return view.translatesAutoresizingMaskIntoConstraints
            ? view.bounds.height : view.solvedHeight(forWidth: bounds.width)
    }

    /// Changes the content's height and offset in the order that never leaves the offset out of range in between.
    func resizeContent(height: CGFloat, shiftingBy shift: CGFloat) {
        let size = CGSize(width: bounds.width - adjustedContentInset.left - adjustedContentInset.right, height: height)
        let offset = contentOffset.y + shift
        if height > contentSize.height { contentSize = size }
        if shift != 0 { contentOffset.y = offset }
        contentSize = size
    }
}
