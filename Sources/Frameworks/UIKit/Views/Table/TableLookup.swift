import QuartzCore

/// Finding a table's items, their views and their places.
extension UITableView {
    /// The standard insets, fonts and paddings for this table as it is now.
    package var metrics: TableMetrics {
        let sides = UIEdgeInsets(
            top: 0, left: max(safeAreaInsets.left - adjustedContentInset.left, 0), bottom: 0,
            right: max(safeAreaInsets.right - adjustedContentInset.right, 0))
        return TableMetrics(
            style: style, spacing: spacing, traits: traitCollection,
            width: max(bounds.width - adjustedContentInset.left - adjustedContentInset.right, 0), safeArea: sides,
            liesUnderLargeTitle: liesUnderLargeTitle)
    }

    /// Measures a visible row again at the next layout, keeping its cell.
    package func remeasureRow(at indexPath: IndexPath) {
        tiler.remeasure(TableItem(indexPath))
    }

    package func remeasureHeader(inSection section: Int) {
        tiler.remeasure(.header(section))
    }

    func remeasure(_ view: UIView) {
        tiler.item(showing: view).map(tiler.remeasure)
    }

    var structure: TableStructure {
        tiler.loadCounts()
        return tiler.geometry.structure
    }

    var visibleTiles: [Tile] {
        tiler.layOut()
        return tiler.visibleTiles
    }

    func require(_ item: TableItem, toBeAbleTo action: String) {
        if let problem = structure.problem(with: item) { stop("The table cannot \(action), because \(problem).") }
    }

    func view<View: UIView>(for item: TableItem) -> View? {
        // Apps look up cells between changing their data and announcing it, so only an empty table is laid out.
        if !tiler.hasCounts || tiler.tiles.isEmpty { tiler.layOut() }
        return tiler.tile(for: item)?.view as? View
    }

    func items(from top: CGFloat, through bottom: CGFloat) -> [TableItem] {
        let structure = structure
        let geometry = tiler.geometry
        guard structure.itemCount > 0, top <= bottom, bottom >= geometry.leadingHeight,
            top < geometry.top(of: structure.itemCount)
        else { return [] }
        return (geometry.position(at: top)...geometry.position(at: bottom)).map(structure.item)
    }

    /// Zero for an item that does not exist; an estimate for one that has not been on screen.
    func rect(of item: TableItem) -> CGRect {
        guard structure.contains(item) else { return .zero }
        let position = structure.position(of: item)
        let padding = tiler.tiles[position]?.topPadding ?? 0
        let column = metrics.column
        return CGRect(
            x: column.x, y: snappedToPixels(tiler.geometry.top(of: position) + padding), width: column.width,
            height: snappedToPixels(tiler.geometry.height(of: position) - padding))
    }

    func scroll(to item: TableItem, at position: ScrollPosition, animated: Bool) {
        tiler.layOut()
        scroll(animated: animated) { [unowned self] in
            tiler.destination = item
            return structure.contains(item) ? offset(showing: item, at: position) : contentOffset
        }
    }

    private func offset(showing item: TableItem, at position: ScrollPosition) -> CGPoint {
        var rect = rect(of: item)
        if style == .plain, item.indexPath != nil {
            // The section's pinned header and footer cover the ends of the viewport.
            let header = self.rect(of: .header(item.section)).height
            let footer = self.rect(of: TableItem(section: item.section, slot: .footer)).height
            rect = rect.inset(by: UIEdgeInsets(top: -header, left: 0, bottom: -footer, right: 0))
        }
        let top = offset(puttingAtTop: rect.minY)
        let bottom = rect.maxY + adjustedContentInset.bottom - bounds.height
        let y: CGFloat =
            switch position {
            case .top: top
            case .middle: (top + bottom) / 2
            case .bottom: bottom
            case .none: offset(revealing: rect).y
            }
        return clampedOffset(CGPoint(x: contentOffset.x, y: y))
    }
}

extension UIViewController {
    /// Whether a large title stands above this screen, in which case a table at its top leaves no gap of its own.
    package var liesUnderLargeTitle: Bool { barState.topContent.hasLargeTitle }
}
