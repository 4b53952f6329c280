import QuartzCore

extension UICollectionView {
    public enum ElementCategory: UInt, Sendable {
        case cell, supplementaryView, decorationView
    }
}

/// Names one thing that a layout places.
struct CollectionElement: Hashable, CustomStringConvertible {
    var category: UICollectionView.ElementCategory = .cell
    /// Nil for a cell.
    var kind: String?
    /// It has a single index where the element belongs to the whole layout rather than to a section.
    var indexPath: IndexPath

    static func cell(_ indexPath: IndexPath) -> CollectionElement {
        CollectionElement(indexPath: indexPath)
    }

    static func supplementary(_ kind: String, _ indexPath: IndexPath) -> CollectionElement {
        CollectionElement(category: .supplementaryView, kind: kind, indexPath: indexPath)
    }

    static func decoration(_ kind: String, _ indexPath: IndexPath) -> CollectionElement {
        CollectionElement(category: .decorationView, kind: kind, indexPath: indexPath)
    }

    var section: Int? { indexPath.count == 2 ? indexPath.section : nil }

    var description: String {
        let place = section.map { "item \(indexPath.item) of section \($0)" } ?? "the whole layout"
        return kind.map { "the \($0) of \(place)" } ?? place
    }

    /// The same element on the other side of a change, given where sections and items go; nil if it is not there.
    func following(sections: (Int) -> Int?, items: (IndexPath) -> IndexPath?) -> CollectionElement? {
        guard let section else { return self }
        let moved =
            kind == nil ? items(indexPath) : sections(section).map { IndexPath(item: indexPath.item, section: $0) }
        return moved.map { CollectionElement(category: category, kind: kind, indexPath: $0) }
    }
}
