extension TableChange {
    /// Beyond this many rows, matching them costs more than an animation is worth.
    private static let largestRowCount: Int = 20_000

    /// Matches the sections and rows of two lists by identity. Nil where the table should simply reload.
    @MainActor
    init?(from old: ListModel, to new: ListModel) {
        guard max(old.rowCount, new.rowCount) <= Self.largestRowCount else { return nil }
        let sections = Matching(old: old.sectionKeys, new: new.sectionKeys)
        let rows = Matching(old: old.rowKeys, new: new.rowKeys)
        self.init(
            newSection: { sections.forward[$0] }, newRow: { rows.forward[$0] }, oldSection: { sections.backward[$0] },
            oldRow: { rows.backward[$0] })
    }
}

extension ListModel {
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

    fileprivate var rowKeys: [(position: IndexPath, key: RowIdentity)] {
        sections.enumerated().flatMap { index, section in
            (0..<section.count).map { (IndexPath(row: $0, section: index), section[$0].identity) }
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
