import QuartzCore

/// Collects a table's batch updates, checks them against the data source, and applies them.
@MainActor final class TableUpdater {
    private unowned let table: UITableView
    private var batch: BatchUpdate = BatchUpdate()
    private var depth: Int = 0
    private var staleCells: [UITableViewCell] = []
    private var completions: [(Bool) -> Void] = []
    /// Counts reloads and updates, so that a caller can tell whether the app made one during a callback.
    var generation: Int = 0

    init(table: UITableView) {
        self.table = table
    }

    var isCollecting: Bool { depth > 0 }
    var hasOperations: Bool { !batch.moves.isEmpty || !batch.inserted.isEmpty || !batch.deleted.isEmpty }

    func begin() {
        depth += 1
    }

    func add(
        _ items: [TableItem], to list: WritableKeyPath<BatchUpdate, [TableItem: UITableView.RowAnimation]>,
        with animation: UITableView.RowAnimation
    ) {
        begin()
        for item in items { batch[keyPath: list][item] = animation }
        end()
    }

    func move(_ item: TableItem, to destination: TableItem) {
        begin()
        batch.moves.append((item, destination))
        end()
    }

    /// Has the data source fill in the rows' existing cells again.
    func reconfigure(_ indexPaths: [IndexPath]) {
        for indexPath in indexPaths { table.require(TableItem(indexPath), toBeAbleTo: "reconfigure a row") }
        begin()
        staleCells += indexPaths.compactMap { table.tiler.tile(for: TableItem($0))?.cell }
        end()
    }

    func end(completion: ((Bool) -> Void)? = nil) {
        guard depth > 0 else { stop("UITableView.endUpdates() was called without a matching beginUpdates().") }
        if let completion { completions.append(completion) }
        depth -= 1
        guard depth == 0 else { return }
        let (batch, completions) = (batch, completions)
        self.batch = BatchUpdate()
        self.completions = []
        apply(animated: !batch.isInstant) { old, new in
            do throws(BatchUpdate.Failure) {
                return try batch.change(from: old, to: new)
            } catch {
                stop(error.message)
            }
        } completion: { isFinished in
            for completion in completions { completion(isFinished) }
        }
        reconfigureStaleCells()
    }

    private func reconfigureStaleCells() {
        let cells = staleCells
        staleCells = []
        for cell in cells where table.tiler.hasCounts {
            guard let indexPath = table.indexPath(for: cell) else { continue }
            table.factory.reconfigure(cell, at: indexPath)
            table.remeasureRow(at: indexPath)
        }
    }

    /// A reload makes the operations announced so far meaningless.
    func discardBatch() {
        generation += 1
        batch = BatchUpdate()
    }

    func apply(
        animated: Bool, change makeChange: (_ old: TableStructure, _ new: TableStructure) -> TableChange,
        completion: @escaping (Bool) -> Void
    ) {
        let tiler = table.tiler
        guard tiler.hasCounts, !tiler.isBusy else {
            // Either there is nothing to change from, or the app is calling from the middle of a layout.
            table.reloadData()
            AppClock.schedule(after: 0) { completion(true) }
            return
        }
        generation += 1
        let structure = table.factory.loadStructure()
        let change = makeChange(tiler.geometry.structure, structure)
        table.reorderer.cancel()
        table.selection.follow(change)
        table.prefetcher.reset()
        table.swiper.rowsWillChange(change)
        let transition = TableTransition(table: table, change: change)
        let leavers = tiler.apply(change, structure: structure)
        table.reloadSectionIndexTitles()
        if animated, table.window != nil {
            transition.run(leavers: leavers, completion: completion)
        } else {
            tiler.retire(leavers)
            AppClock.schedule(after: 0) { completion(true) }
        }
    }
}

extension UITableView {
    /// Brings the table up to date with its data source, given what became of each section and row.
    package func apply(_ change: TableChange, animated: Bool, completion: (() -> Void)? = nil) {
        updater.apply(animated: animated, change: { _, _ in change }, completion: { _ in completion?() })
    }
}
