extension TableChange {
    /// Beyond this many rows, matching them all would take longer than a frame.
    private static let largestRowCount: Int = 20_000

    /// Matches the sections and rows of two lists by identity.
    @MainActor
    init(from old: ListModel, to new: ListModel) {
        let sections = Matching(old: old.sectionKeys, new: new.sectionKeys)
        guard max(old.rowCount, new.rowCount) <= Self.largestRowCount else {
            self.init(
                newSection: { sections.forward[$0] },
                newRow: { new.counterpart(of: $0, in: old, section: sections.forward[$0.section]) },
                oldSection: { sections.backward[$0] },
                oldRow: { old.counterpart(of: $0, in: new, section: sections.backward[$0.section]) })
            return
        }
        let rows = Matching(old: old.rowKeys, new: new.rowKeys)
        self.init(
            newSection: { sections.forward[$0] }, newRow: { rows.forward[$0] }, oldSection: { sections.backward[$0] },
            oldRow: { rows.backward[$0] })
    }
}

extension ListModel {
    /// Finds another list's row in this one, if it has kept its distance from either end of its section.
    fileprivate func counterpart(of indexPath: IndexPath, in other: ListModel, section: Int?) -> IndexPath? {
        guard let section else { return nil }
        let (rows, otherRows) = (sections[section].rows, other.sections[indexPath.section].rows)
        let identity = otherRows[indexPath.row].identity
        return [indexPath.row, indexPath.row + rows.count - otherRows.count]
            .first { $0 >= 0 && $0 < rows.count && rows[$0].identity == identity }
            .map { IndexPath(row: $0, section: section) }
    }

    fileprivate var sectionKeys: [(position: Int, key: [AnyHashable?])] {
        sections.enumerated().map { index, section in
            (
                index,
                [
                    section.identity, section.header.map(ObjectIdentifier.init),
                    section.footer.map(ObjectIdentifier.init),
                ]
            )
        }
    }

    fileprivate var rowKeys: [(position: IndexPath, key: RowSequence.Identity)] {
        sections.enumerated().flatMap { index, section in
            (0..<section.rows.count).map { (IndexPath(row: $0, section: index), section.rows[$0].identity) }
        }
    }
}

/// Pairs old positions with new ones that have the same key. A key that repeats is paired once.
private struct Matching<Position: Hashable> {
    private(set) var forward: [Position: Position] = [:]
    private(set) var backward: [Position: Position] = [:]

    init<Key: Hashable>(old: [(position: Position, key: Key)], new: [(position: Position, key: Key)]) {
        var unmatched = Dictionary(old.map { ($0.key, $0.position) }) { first, _ in first }
        for (position, key) in new {
            guard let oldPosition = unmatched.removeValue(forKey: key) else { continue }
            forward[oldPosition] = position
            backward[position] = oldPosition
        }
    }
}
