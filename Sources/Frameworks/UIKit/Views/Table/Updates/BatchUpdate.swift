import QuartzCore

/// The insertions, deletions, moves and reloads that an app announces together.
///
/// Deletions, reloads and the sources of moves use the numbering from before the batch; the rest, from after it.
struct BatchUpdate {
    /// Why a batch cannot describe what happened to the data.
    struct Failure: Error, Equatable {
        let message: String
    }

    /// A section is named by its header.
    var deleted: [TableItem: UITableView.RowAnimation] = [:]
    var inserted: [TableItem: UITableView.RowAnimation] = [:]
    var reloaded: [TableItem: UITableView.RowAnimation] = [:]
    var moves: [(from: TableItem, to: TableItem)] = []

    /// Whether the app asked for no animation in every operation.
    var isInstant: Bool {
        let animations = Array(deleted.values) + inserted.values + reloaded.values
        return moves.isEmpty && !animations.isEmpty && animations.allSatisfy { $0 == .none }
    }

    func change(from old: TableStructure, to new: TableStructure) throws(Failure) -> TableChange {
        try checkRanges(old: old, new: new)
        let before = Side(departures: deleted.keys, moves: moves)
        let after = Side(departures: inserted.keys, moves: moves.map { ($0.to, $0.from) })
        try checkCounts(old: old, new: new, before: before, after: after)
        // Rows of a reloaded section keep their numbers, as far as both versions of the section have them.
        var change = TableChange(
            newSection: { before.section($0, in: after) },
            newRow: { before.row($0, in: after).flatMap { new.contains(TableItem($0)) ? $0 : nil } },
            oldSection: { after.section($0, in: before) },
            oldRow: { after.row($0, in: before).flatMap { old.contains(TableItem($0)) ? $0 : nil } })
        change.isReloaded = { Self.animation(for: $0, in: reloaded) != nil }
        change.exit = { Self.animation(for: $0, in: deleted) ?? Self.animation(for: $0, in: reloaded) ?? .automatic }
        change.entrance = { [oldItem = change.oldItem] item in
            Self.animation(for: item, in: inserted) ?? oldItem(item).flatMap { Self.animation(for: $0, in: reloaded) }
                ?? .automatic
        }
        return change
    }

    private static func animation(
        for item: TableItem, in list: [TableItem: UITableView.RowAnimation]
    ) -> UITableView.RowAnimation? {
        list[item] ?? list[.header(item.section)]
    }

    private func checkRanges(old: TableStructure, new: TableStructure) throws(Failure) {
        try check(Array(deleted.keys), in: old, "delete", "before")
        try check(Array(reloaded.keys), in: old, "reload", "before")
        try check(moves.map(\.from), in: old, "move", "before")
        try check(Array(inserted.keys), in: new, "insert", "after")
        try check(moves.map(\.to), in: new, "move", "after")
        for (ends, others) in [(moves.map(\.from), deleted), (moves.map(\.to), inserted)] {
            var seen = Set(others.keys)
            for item in ends where !seen.insert(item).inserted {
                let name = item.indexPath.map { "row \($0.row) of section \($0.section)" } ?? "section \(item.section)"
                throw Failure(message: "Invalid table update: \(name) is used by a move and by another operation.")
            }
        }
    }

    private func check(_ items: [TableItem], in structure: TableStructure, _ verb: String, _ time: String)
        throws(Failure)
    {
        guard let problem = items.compactMap(structure.problem).min() else { return }
        throw Failure(message: "Invalid table update: cannot \(verb), because \(problem) \(time) the update.")
    }

    private func checkCounts(old: TableStructure, new: TableStructure, before: Side, after: Side) throws(Failure) {
        try checkSum(
            "sections", before: old.sectionCount, after: new.sectionCount, added: after.sections.count,
            removed: before.sections.count)
        for section in 0..<old.sectionCount where reloaded[.header(section)] == nil {
            guard let newSection = before.section(section, in: after) else { continue }
            try checkSum(
                "rows in section \(newSection)", before: old.rowCounts[section], after: new.rowCounts[newSection],
                added: after.rows[newSection]?.count ?? 0, removed: before.rows[section]?.count ?? 0)
        }
    }

    private func checkSum(_ what: @autoclosure () -> String, before: Int, after: Int, added: Int, removed: Int)
        throws(Failure)
    {
        let expected = before + added - removed
        guard after != expected else { return }
        throw Failure(
            message: "Invalid table update: the number of \(what()) is \(after) after the update, but should be "
                + "\(expected): \(before) before it, \(added) inserted or moved in, \(removed) deleted or moved out.")
    }
}

/// The numbering on one side of a batch. Both directions of the mapping are the same computation with the sides swapped.
private struct Side {
    /// The sections, and the rows by section, that are absent from the other side or elsewhere on it; ascending.
    private(set) var sections: [Int] = []
    private(set) var rows: [Int: [Int]] = [:]
    private let counterparts: [TableItem: TableItem]

    init(departures: some Sequence<TableItem>, moves: [(from: TableItem, to: TableItem)]) {
        counterparts = Dictionary(moves.map { ($0.from, $0.to) }) { first, _ in first }
        for item in Array(departures) + counterparts.keys {
            if case .row(let row) = item.slot {
                rows[item.section, default: []].append(row)
            } else {
                sections.append(item.section)
            }
        }
        sections.sort()
        rows = rows.mapValues { $0.sorted() }
    }

    func section(_ section: Int, in other: Side) -> Int? {
        counterparts[.header(section)]?.section
            ?? Self.index(section, without: sections, skipping: other.sections)
    }

    func row(_ indexPath: IndexPath, in other: Side) -> IndexPath? {
        if let moved = counterparts[TableItem(indexPath)] { return moved.indexPath }
        guard let section = section(indexPath.section, in: other) else { return nil }
        return Self.index(indexPath.row, without: rows[indexPath.section] ?? [], skipping: other.rows[section] ?? [])
            .map { IndexPath(row: $0, section: section) }
    }

    private static func index(_ index: Int, without removed: [Int], skipping added: [Int]) -> Int? {
        let removedBefore = removed.indices.bisect { removed[$0] >= index }
        if removedBefore < removed.count, removed[removedBefore] == index { return nil }
        let rank = index - removedBefore
        return rank + added.indices.bisect { added[$0] - $0 > rank }
    }
}
