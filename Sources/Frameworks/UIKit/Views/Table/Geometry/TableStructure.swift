import QuartzCore

/// One of the things that a table stacks: a section's header, one of its rows, or its footer.
struct TableItem: Hashable {
    enum Slot: Hashable {
        case header
        case row(Int)
        case footer
    }

    var section: Int
    var slot: Slot

    /// Nil for a header or footer.
    var indexPath: IndexPath? {
        if case .row(let row) = slot { IndexPath(row: row, section: section) } else { nil }
    }
}

extension TableItem {
    static func header(_ section: Int) -> TableItem {
        TableItem(section: section, slot: .header)
    }

    init(_ indexPath: IndexPath) {
        self.init(section: indexPath.section, slot: .row(indexPath.row))
    }
}

/// The row counts of a table, and a numbering of its items from top to bottom: their positions.
///
/// Every section has a header and a footer position, even where those have no height.
struct TableStructure: Equatable {
    let rowCounts: [Int]
    /// The position of each section's header, and then the number of items.
    private let starts: [Int]

    init(rowCounts: [Int] = []) {
        self.rowCounts = rowCounts
        var starts = [0]
        starts.reserveCapacity(rowCounts.count + 1)
        for count in rowCounts { starts.append(starts[starts.count - 1] + count + 2) }
        self.starts = starts
    }

    var sectionCount: Int { rowCounts.count }
    var itemCount: Int { starts[sectionCount] }

    func contains(_ item: TableItem) -> Bool {
        guard rowCounts.indices.contains(item.section) else { return false }
        guard case .row(let row) = item.slot else { return true }
        return row >= 0 && row < rowCounts[item.section]
    }

    func position(of item: TableItem) -> Int {
        switch item.slot {
        case .header: starts[item.section]
        case .row(let row): starts[item.section] + 1 + row
        case .footer: starts[item.section + 1] - 1
        }
    }

    /// The item at `position`. The position after the last one reads as the header of a further section.
    func item(at position: Int) -> TableItem {
        let section = (0..<starts.count).bisect { starts[$0] > position } - 1
        let row = position - starts[section] - 1
        let slot: TableItem.Slot = row < 0 ? .header : row < rowCounts[section] ? .row(row) : .footer
        return TableItem(section: section, slot: slot)
    }

    /// Says why `item` is not in the table, or nil if it is.
    func problem(with item: TableItem) -> String? {
        guard !contains(item) else { return nil }
        guard case .row(let row) = item.slot, rowCounts.indices.contains(item.section) else {
            return "section \(item.section) is out of range: the number of sections is \(sectionCount)"
        }
        return "row \(row) is out of range: the number of rows in section \(item.section) is \(rowCounts[item.section])"
    }
}

extension Range where Bound == Int {
    /// The first index that passes a test which all later ones pass too; `upperBound` if none does.
    func bisect(_ test: (Int) -> Bool) -> Int {
        var low = lowerBound
        var high = upperBound
        while low < high {
            let middle = (low + high) / 2
            if test(middle) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
