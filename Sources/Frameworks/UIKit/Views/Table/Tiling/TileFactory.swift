import QuartzCore

/// Gets a table's views from its data source and delegate, measures them, and takes them back for reuse.
@MainActor final class TileFactory {
    /// The height of a custom header or footer that cannot say how tall it is.
    private static let fallbackSectionHeight: CGFloat = 28

    private unowned let table: UITableView
    var cells: ReusePool<UITableViewCell> = ReusePool()
    var sectionViews: ReusePool<UITableViewHeaderFooterView> = ReusePool()
    /// The cell that dequeuing must answer with while its row is being reconfigured.
    private var cellInPlace: UITableViewCell?

    init(table: UITableView) {
        self.table = table
    }

    // MARK: Counts and estimates

    func loadStructure() -> TableStructure {
        guard let dataSource = table.dataSource else { return TableStructure() }
        let sections = dataSource.numberOfSections(in: table)
        guard sections >= 0 else { stop("A table's data source gave a negative number of sections: \(sections).") }
        return TableStructure(
            rowCounts: (0..<sections).map { section in
                let rows = dataSource.tableView(table, numberOfRowsInSection: section)
                guard rows >= 0 else {
                    stop("A table's data source gave a negative number of rows for section \(section): \(rows).")
                }
                return rows
            })
    }

    /// The delegate's estimates for the first items stand for all, since asking about each would cost time per row.
    func makeGeometry(for structure: TableStructure) -> TableGeometry {
        let delegate = structure.sectionCount > 0 ? table.delegate : nil
        let firstRow = structure.rowCounts.firstIndex { $0 > 0 }.map { IndexPath(row: 0, section: $0) }
        let sampled = firstRow.flatMap { delegate?.tableView(table, estimatedHeightForRowAt: $0) }
        let row = [table.rowHeight, sampled ?? table.estimatedRowHeight].first { $0 > 0 }
        let header =
            delegate?.tableView(table, estimatedHeightForHeaderInSection: 0) ?? table.estimatedSectionHeaderHeight
        let footer =
            delegate?.tableView(table, estimatedHeightForFooterInSection: 0) ?? table.estimatedSectionFooterHeight
        let gap = table.metrics.gap(isFirstHeader: false)
        var geometry = TableGeometry(
            structure: structure,
            estimates: TableGeometry.Estimates(
                header: header > 0 ? table.snappedToPixels(header) : gap,
                row: table.snappedToPixels(row ?? TableMetrics.standardRowHeight),
                footer: footer > 0 ? table.snappedToPixels(footer) : gap, learnsFromFirstRow: row == nil))
        recordExactRowHeights(in: &geometry)
        return geometry
    }

    /// An estimated row height of zero is the app's request to be asked about every row.
    func recordExactRowHeights(in geometry: inout TableGeometry) {
        guard table.estimatedRowHeight == 0, let delegate = table.delegate else { return }
        for position in 0..<geometry.structure.itemCount {
            guard let indexPath = geometry.structure.item(at: position).indexPath else { continue }
            let height = delegate.tableView(table, heightForRowAt: indexPath)
            if height >= 0 { geometry.record(height: table.snappedToPixels(height), at: position) }
        }
    }

    // MARK: Reuse

    func dequeueCell(_ identifier: String) -> UITableViewCell? {
        if let cellInPlace, cellInPlace.reuseIdentifier == identifier { return cellInPlace }
        guard let cell = cells.take(identifier) else {
            return cells.classes[identifier]?.instantiate(reuseIdentifier: identifier)
        }
        cell.prepareForReuse()
        return cell
    }

    func dequeueSectionView(_ identifier: String) -> UITableViewHeaderFooterView? {
        guard let view = sectionViews.take(identifier) else {
            return sectionViews.classes[identifier]?.instantiate(reuseIdentifier: identifier)
        }
        view.prepareForReuse()
        return view
    }

    func recycle(_ tile: Tile) {
        guard let view = tile.view else { return }
        view.removeFromSuperview()
        view.layer.removeAllAnimations()
        view.layer.zPosition = 0
        let delegate = table.delegate
        if let cell = tile.cell, let indexPath = tile.item.indexPath {
            table.swiper.forget(cell)
            delegate?.tableView(table, didEndDisplaying: cell, forRowAt: indexPath)
            cells.keep(cell, for: cell.reuseIdentifier)
            return
        }
        if tile.item.slot == .header {
            delegate?.tableView(table, didEndDisplayingHeaderView: view, forSection: tile.item.section)
        } else {
            delegate?.tableView(table, didEndDisplayingFooterView: view, forSection: tile.item.section)
        }
        if let view = view as? UITableViewHeaderFooterView { sectionViews.keep(view, for: view.reuseIdentifier) }
    }

    // MARK: Making

    func makeTile(for item: TableItem) -> Tile {
        let view = item.indexPath.map(makeCell) ?? makeSectionView(for: item)
        if let view, view.superview !== table { table.addSubview(view) }
        return Tile(item: item, view: view)
    }

    func reconfigure(_ cell: UITableViewCell, at indexPath: IndexPath) {
        cellInPlace = cell
        defer { cellInPlace = nil }
        guard makeCell(at: indexPath) === cell else {
            stop(
                "Reconfiguring row \(indexPath.row) of section \(indexPath.section) must give back the same cell: "
                    + "dequeue it with the same identifier, or reload the row instead.")
        }
    }

    private func makeCell(at indexPath: IndexPath) -> UIView? {
        guard let cell = table.dataSource?.tableView(table, cellForRowAt: indexPath) else { return nil }
        cells.withdraw(cell, for: cell.reuseIdentifier)
        table.editingRules.configure(cell, at: indexPath, animated: false)
        cell.setSelected(table.selection.contains(indexPath), animated: false)
        return cell
    }

    private func makeSectionView(for item: TableItem) -> UIView? {
        let section = item.section
        let isHeader = item.slot == .header
        let custom =
            isHeader
            ? table.delegate?.tableView(table, viewForHeaderInSection: section)
            : table.delegate?.tableView(table, viewForFooterInSection: section)
        if let custom, !(custom is UITableViewHeaderFooterView) { return custom }
        let title =
            isHeader
            ? table.dataSource?.tableView(table, titleForHeaderInSection: section)
            : table.dataSource?.tableView(table, titleForFooterInSection: section)
        guard custom != nil || title?.isEmpty == false else { return nil }
        let view = custom as? UITableViewHeaderFooterView ?? UITableViewHeaderFooterView(reuseIdentifier: nil)
        sectionViews.withdraw(view, for: view.reuseIdentifier)
        view.placement = sectionPlacement(of: item)
        if let title, view.contentConfiguration == nil { view.setTitle(title) }
        return view
    }

    private func sectionPlacement(of item: TableItem) -> SectionPlacement {
        SectionPlacement(
            metrics: table.metrics, isHeader: item.slot == .header,
            isFirst: item.section == 0 && table.tableHeaderView == nil)
    }

    func announce(_ tile: Tile) {
        guard let view = tile.view, let delegate = table.delegate else { return }
        if let cell = tile.cell, let indexPath = tile.item.indexPath {
            delegate.tableView(table, willDisplay: cell, forRowAt: indexPath)
        } else if tile.item.slot == .header {
            delegate.tableView(table, willDisplayHeaderView: view, forSection: tile.item.section)
        } else {
            delegate.tableView(table, willDisplayFooterView: view, forSection: tile.item.section)
        }
    }

    // MARK: Measuring

    /// Tells the tile's view where it stands in the table, and finds its height.
    func measure(_ tile: inout Tile) {
        let height: CGFloat
        if let cell = tile.cell, let indexPath = tile.item.indexPath {
            cell.placement = CellPlacement(table: table, indexPath: indexPath)
            let asked = table.delegate?.tableView(table, heightForRowAt: indexPath) ?? table.rowHeight
            height = asked >= 0 ? asked : cell.solvedHeight(forWidth: table.metrics.column.width)
        } else {
            (tile.view as? UITableViewHeaderFooterView)?.placement = sectionPlacement(of: tile.item)
            let sectionHeight = sectionHeight(of: tile)
            let isPadded = table.style == .plain && tile.item.slot == .header && tile.view != nil && sectionHeight >= 1
            let padding = table.sectionHeaderTopPadding
            tile.topPadding = !isPadded ? 0 : padding >= 0 ? padding : TableMetrics.plainHeaderTopPadding
            height = sectionHeight + tile.topPadding
        }
        guard height.isFinite else { stop("A table item in section \(tile.item.section) has the height \(height).") }
        tile.height = table.snappedToPixels(height)
    }

    private func sectionHeight(of tile: Tile) -> CGFloat {
        let isHeader = tile.item.slot == .header
        let section = tile.item.section
        let general = isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight
        let asked =
            isHeader
            ? table.delegate?.tableView(table, heightForHeaderInSection: section) ?? general
            : table.delegate?.tableView(table, heightForFooterInSection: section) ?? general
        guard let view = tile.view else {
            // A table-wide height does not open a gap in a plain table, nor close the one at the top of a grouped one.
            let isFirstHeader = isHeader && section == 0 && table.tableHeaderView == nil
            let isOverridden = asked != general ? asked > 0 : asked >= 0 && table.style != .plain && !isFirstHeader
            return isOverridden ? asked : table.metrics.gap(isFirstHeader: isFirstHeader)
        }
        guard asked < 0 else { return asked }
        let width = table.metrics.column.width
        if view is UITableViewHeaderFooterView { return view.solvedHeight(forWidth: width) }
        let fitted = view.solvedHeight(forWidth: width)
        return fitted >= 1 ? fitted : Self.fallbackSectionHeight
    }
}

extension UIView {
    /// The height that the view's constraints, or failing those its own opinion, give it at `width`.
    func solvedHeight(forWidth width: CGFloat) -> CGFloat {
        systemLayoutSizeFitting(
            CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel
        ).height
    }
}
