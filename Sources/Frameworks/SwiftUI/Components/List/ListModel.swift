/// A list's content as sections of rows. It holds descriptions of the rows, and makes a row's box only when asked.
@MainActor
struct ListModel {
    @MainActor
    struct Section {
        let identity: AnyHashable
        var header: Box?
        var footer: Box?
        var rows: RowSequence = RowSequence()
    }

    private(set) var sections: [Section] = []

    /// Rows outside any section gather into sections of their own.
    init(_ list: ViewList = ViewList()) {
        var looseSectionCount = 0
        var isGathering = false
        for run in list.runs {
            if case .section(let parts) = run {
                sections.append(
                    Section(
                        identity: parts.identity, header: parts.header.boxes.first, footer: parts.footer.boxes.first,
                        rows: RowSequence(parts.rows)))
                isGathering = false
                continue
            }
            if !isGathering {
                sections.append(Section(identity: looseSectionCount))
                looseSectionCount += 1
                isGathering = true
            }
            sections[sections.count - 1].rows.append(run)
        }
        sections.removeAll { $0.rows.count == 0 && $0.header == nil && $0.footer == nil }
    }

    /// Takes the place of an earlier model. No row counts as on screen until its box is asked for again.
    mutating func takeOver(from old: ListModel) {
        for section in old.sections {
            section.rows.revealStandingRows()
        }
        for index in sections.indices {
            sections[index].rows.concealStandingRows()
        }
    }

    var rowCount: Int { sections.reduce(0) { $0 + $1.rows.count } }

    subscript(indexPath: IndexPath) -> RowSequence.Row { sections[indexPath.section].rows[indexPath.row] }

    func contains(_ indexPath: IndexPath) -> Bool {
        sections.indices.contains(indexPath.section) && indexPath.row < sections[indexPath.section].rows.count
    }

    /// Where the view with an identifier is. A row of `NSNotFound` stands for a section's header.
    func indexPath(of identifier: AnyHashable) -> IndexPath? {
        for (index, section) in sections.enumerated() {
            if section.header?.descendant(named: identifier) != nil {
                return IndexPath(row: NSNotFound, section: index)
            }
            if let row = section.rows.firstIndex(of: identifier) { return IndexPath(row: row, section: index) }
        }
        for (index, section) in sections.enumerated() {
            if let row = section.rows.searchContent(for: identifier) { return IndexPath(row: row, section: index) }
        }
        return nil
    }
}
