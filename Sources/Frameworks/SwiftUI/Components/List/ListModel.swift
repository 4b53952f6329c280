/// A list's content as sections of rows. It holds descriptions of the rows, and makes a row's box only when asked.
@MainActor
struct ListModel {
    /// Tells a row apart from every other in the list, before and after a change.
    struct RowIdentity: Hashable {
        let owner: ObjectIdentifier
        var element: AnyHashable?
    }

    struct Row {
        let identity: RowIdentity
        /// Nil for a row that exists whether or not it is on screen.
        let source: (any RowSource)?
        let makeBox: () -> Box
    }

    @MainActor
    struct Section {
        let identity: AnyHashable
        var header: Box?
        var footer: Box?
        private(set) var runs: [ViewList.Run] = []
        private var starts: [Int] = []
        private(set) var count: Int = 0

        init(identity: AnyHashable, header: Box? = nil, footer: Box? = nil) {
            self.identity = identity
            self.header = header
            self.footer = footer
        }

        subscript(index: Int) -> Row {
            let position = starts.lastIndex { $0 <= index } ?? 0
            if case .rows(let rows) = runs[position] {
                let offset = index - starts[position]
                let identity = RowIdentity(owner: ObjectIdentifier(rows.source), element: rows.identifier(offset))
                return Row(identity: identity, source: rows.source) { rows.box(offset) }
            }
            let box = ViewList(runs: [runs[position]]).boxes[0]
            return Row(identity: RowIdentity(owner: ObjectIdentifier(box)), source: nil) { box }
        }

        fileprivate mutating func append(_ run: ViewList.Run) {
            switch run {
            case .box: append(run, count: 1)
            case .rows(let rows): append(run, count: rows.count)
            case .section:
                // Sections do not nest: an inner one is just its rows.
                for box in ViewList(runs: [run]).boxes {
                    append(.box(box), count: 1)
                }
            }
        }

        private mutating func append(_ run: ViewList.Run, count: Int) {
            runs.append(run)
            starts.append(self.count)
            self.count += count
        }
    }

    private(set) var sections: [Section] = []

    /// Rows outside any section gather into sections of their own.
    init(_ list: ViewList = ViewList()) {
        var looseSectionCount = 0
        var isGathering = false
        for run in list.runs {
            if case .section(let parts) = run {
                var section = Section(
                    identity: parts.identity, header: parts.header.boxes.first, footer: parts.footer.boxes.first)
                for run in parts.rows.runs {
                    section.append(run)
                }
                sections.append(section)
                isGathering = false
                continue
            }
            if !isGathering {
                sections.append(Section(identity: looseSectionCount))
                looseSectionCount += 1
                isGathering = true
            }
            sections[sections.count - 1].append(run)
        }
        sections.removeAll { $0.count == 0 && $0.header == nil && $0.footer == nil }
    }

    var rowCount: Int { sections.reduce(0) { $0 + $1.count } }

    subscript(indexPath: IndexPath) -> Row { sections[indexPath.section][indexPath.row] }
}
