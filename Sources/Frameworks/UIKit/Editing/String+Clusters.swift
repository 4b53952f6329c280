/// Finds grapheme clusters by UTF-16 offset, the unit in which UIKit speaks of text. Only the
/// neighbourhood of the offset is broken into clusters, never the whole text.
extension String {
    /// The start of the cluster that holds `offset`. Offsets outside the text go to its nearer end.
    func clusterBoundary(atOrBefore offset: Int) -> Int {
        guard offset > 0 else { return 0 }
        guard offset < utf16.count else { return utf16.count }
        return index(before: index(after: index(atUTF16: offset))).utf16Offset(in: self)
    }

    func clusterBoundary(atOrAfter offset: Int) -> Int {
        let start = clusterBoundary(atOrBefore: offset)
        return start >= offset ? start : clusterBoundary(after: start)
    }

    func clusterBoundary(before offset: Int) -> Int {
        clusterBoundary(atOrBefore: offset - 1)
    }

    func clusterBoundary(after offset: Int) -> Int {
        guard offset < utf16.count else { return utf16.count }
        return index(after: index(atUTF16: offset)).utf16Offset(in: self)
    }

    /// The least range of whole clusters that covers `range`. An empty range stays empty.
    func wholeClusters(in range: Range<Int>) -> Range<Int> {
        let start = clusterBoundary(atOrBefore: range.lowerBound)
        return start..<(range.isEmpty ? start : clusterBoundary(atOrAfter: range.upperBound))
    }

    /// The run of letters and digits that touches `offset`, or failing that the one cluster there.
    func word(at offset: Int) -> Range<Int> {
        let middle = index(atUTF16: clusterBoundary(atOrBefore: offset))
        var start = middle
        while start > startIndex, self[index(before: start)].isPartOfWord {
            start = index(before: start)
        }
        var end = self[middle...].firstIndex { !$0.isPartOfWord } ?? endIndex
        if start == end, end < endIndex { end = index(after: end) }
        return start.utf16Offset(in: self)..<end.utf16Offset(in: self)
    }

    func text(inUTF16 range: Range<Int>) -> String {
        String(unicodeScalars[index(atUTF16: range.lowerBound)..<index(atUTF16: range.upperBound)])
    }

    /// Works on scalars, so that it can take back an edit which joined two clusters.
    mutating func replace(utf16 range: Range<Int>, with text: String) {
        let indices = index(atUTF16: range.lowerBound)..<index(atUTF16: range.upperBound)
        unicodeScalars.replaceSubrange(indices, with: text.unicodeScalars)
    }

    func index(atUTF16 offset: Int) -> Index {
        utf16.index(startIndex, offsetBy: Swift.max(offset, 0), limitedBy: endIndex) ?? endIndex
    }
}

extension Character {
    fileprivate var isPartOfWord: Bool { isLetter || isNumber || self == "'" || self == "’" }
}
