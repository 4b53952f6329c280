import QuartzCore

extension UICollectionView {
    /// A class of cell and the way to fill one in, which needs no reuse identifier.
    public struct CellRegistration<Cell: UICollectionViewCell, Item> {
        public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

        let identifier: String = UUID().uuidString
        let handler: Handler

        public init(handler: @escaping Handler) {
            self.handler = handler
        }
    }

    /// A class of supplementary view and the way to fill one in.
    public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
        public typealias Handler = (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath)
            -> Void

        let identifier: String = UUID().uuidString
        let kind: String
        let handler: Handler

        public init(elementKind: String, handler: @escaping Handler) {
            kind = elementKind
            self.handler = handler
        }
    }

    public func dequeueConfiguredReusableCell<Cell: UICollectionViewCell, Item>(
        using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
        guard let item else { stop("A cell registration needs an item for \(CollectionElement.cell(indexPath)).") }
        let cell: Cell = factory.dequeueRegistering(registration.identifier, for: .cell(indexPath))
        registration.handler(cell, indexPath, item)
        return cell
    }

    public func dequeueConfiguredReusableSupplementary<Supplementary: UICollectionReusableView>(
        using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> Supplementary {
        let view: Supplementary = factory.dequeueRegistering(
            registration.identifier, for: .supplementary(registration.kind, indexPath))
        registration.handler(view, registration.kind, indexPath)
        return view
    }
}
