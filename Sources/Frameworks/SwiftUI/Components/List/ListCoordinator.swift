/// The data source and delegate of a list's table.
@MainActor
final class ListCoordinator: NSObject, UITableViewDataSource, UITableViewDelegate {
    private static let cellIdentifier: String = "row"
    private static let sectionIdentifier: String = "section"

    private var model: ListModel = ListModel()

    func attach(to table: UITableView) {
        table.register(ListCell.self, forCellReuseIdentifier: Self.cellIdentifier)
        table.register(ListSectionView.self, forHeaderFooterViewReuseIdentifier: Self.sectionIdentifier)
        table.dataSource = self
        table.delegate = self
    }

    func show(_ newModel: ListModel, in table: UITableView, animated: Bool) {
        let change = table.window == nil || model.rowCount == 0 ? nil : TableChange(from: model, to: newModel)
        model = newModel
        guard let change else { return table.reloadData() }
        table.apply(change, animated: animated)
        // A row that stays may have become another view.
        for case let cell as ListCell in table.visibleCells {
            if let indexPath = table.indexPath(for: cell) { cell.update(to: model[indexPath]) }
        }
    }

    // MARK: Rows

    func numberOfSections(in tableView: UITableView) -> Int {
        model.sections.count
    }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        model.sections[section].count
    }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: Self.cellIdentifier, for: indexPath)
        (cell as? ListCell)?.show(model[indexPath])
        return cell
    }

    func tableView(_ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath) {
        (cell as? ListCell)?.show(nil)
    }

    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
        sectionView(showing: model.sections[section].header, in: tableView)
    }

    func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
        sectionView(showing: model.sections[section].footer, in: tableView)
    }

    private func sectionView(showing box: Box?, in table: UITableView) -> UIView? {
        guard let box else { return nil }
        let view = table.dequeueReusableHeaderFooterView(withIdentifier: Self.sectionIdentifier) as? ListSectionView
        view?.show(box)
        return view
    }

    // MARK: Tapping

    func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool {
        !buttons(at: indexPath, in: tableView).isEmpty
    }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        let buttons = buttons(at: indexPath, in: tableView)
        tableView.deselectRow(at: indexPath, animated: true)
        for button in buttons {
            button.action.perform()
        }
    }

    private func buttons(at indexPath: IndexPath, in table: UITableView) -> [ButtonBox] {
        (table.cellForRow(at: indexPath) as? ListCell)?.buttons.filter(\.isEnabled) ?? []
    }

    // MARK: Editing

    func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
        origin(at: indexPath, in: tableView)?.editing().delete != nil
    }

    func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {
        guard let origin = origin(at: indexPath, in: tableView), let offset = origin.offset() else { return }
        withAnimation { origin.editing().delete?([offset]) }
    }

    func _tableViewCommitsEdits() -> Bool { true }

    private func origin(at indexPath: IndexPath, in table: UITableView) -> RowOrigin? {
        model[indexPath].makeBox().trait(RowOriginTrait.self)
    }
}
