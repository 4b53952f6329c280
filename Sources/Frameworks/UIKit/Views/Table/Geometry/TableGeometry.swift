import QuartzCore

/// Where every item of a table lies, without storing anything for the items that have never been on screen.
struct TableGeometry {
    /// The heights assumed for items that have not been measured.
    struct Estimates {
        var header: CGFloat = 0
        var row: CGFloat = 44
        var footer: CGFloat = 0
        /// Whether the first row to be measured replaces `row`, which makes a table of equal rows exact.
        var learnsFromFirstRow: Bool = false
    }

    let structure: TableStructure
    /// The heights of the table's own header and footer views.
    var leadingHeight: CGFloat = 0
    var trailingHeight: CGFloat = 0
    private var estimates: Estimates
    private var corrections: HeightCorrections

    init(structure: TableStructure = TableStructure(), estimates: Estimates = Estimates()) {
        self.structure = structure
        self.estimates = estimates
        corrections = HeightCorrections(count: structure.itemCount)
    }

    var contentHeight: CGFloat { top(of: structure.itemCount) + trailingHeight }

    func top(of position: Int) -> CGFloat {
        let item = structure.item(at: position)
        let footers = item.section
        let headers = item.slot == .header ? footers : footers + 1
        let rows = position - headers - footers
        let sections: CGFloat = CGFloat(headers) * estimates.header + CGFloat(footers) * estimates.footer
        return leadingHeight + sections + CGFloat(rows) * estimates.row + corrections.sum(before: position)
    }

    func height(of position: Int) -> CGFloat {
        estimate(for: structure.item(at: position).slot) + corrections[position]
    }

    /// The item that covers `y`, or the nearest one. The table must not be empty.
    func position(at y: CGFloat) -> Int {
        (0..<structure.itemCount - 1).bisect { top(of: $0 + 1) > y }
    }

    mutating func record(height: CGFloat, at position: Int) {
        let slot = structure.item(at: position).slot
        if estimates.learnsFromFirstRow, case .row = slot {
            estimates.learnsFromFirstRow = false
            if height >= 1 { estimates.row = height }
        }
        corrections[position] = height - estimate(for: slot)
    }

    /// The geometry of a changed table. Items for which `newItem` answers keep their measured heights.
    func changed(to structure: TableStructure, newItem: (TableItem) -> TableItem?) -> TableGeometry {
        var result = TableGeometry(structure: structure, estimates: estimates)
        result.leadingHeight = leadingHeight
        result.trailingHeight = trailingHeight
        for position in corrections.positions {
            guard let item = newItem(self.structure.item(at: position)), structure.contains(item) else { continue }
            result.corrections[structure.position(of: item)] = corrections[position]
        }
        return result
    }

    private func estimate(for slot: TableItem.Slot) -> CGFloat {
        switch slot {
        case .header: estimates.header
        case .row: estimates.row
        case .footer: estimates.footer
        }
    }
}
