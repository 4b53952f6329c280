import QuartzCore

/// The room in which a section is laid out.
@preconcurrency @MainActor public protocol NSCollectionLayoutContainer: NSObjectProtocol {
    var contentSize: CGSize { get }
    var effectiveContentSize: CGSize { get }
    var contentInsets: NSDirectionalEdgeInsets { get }
    var effectiveContentInsets: NSDirectionalEdgeInsets { get }
}

/// What a section provider may base its layout on.
@preconcurrency @MainActor public protocol NSCollectionLayoutEnvironment: NSObjectProtocol {
    var container: any NSCollectionLayoutContainer { get }
    var traitCollection: UITraitCollection { get }
}

/// The environment of one collection view.
@MainActor final class LayoutEnvironment: NSObject, NSCollectionLayoutEnvironment, NSCollectionLayoutContainer {
    let contentSize: CGSize
    let contentInsets: NSDirectionalEdgeInsets
    let traitCollection: UITraitCollection
    let liesUnderLargeTitle: Bool

    init(collection: UICollectionView, insets: UIEdgeInsets) {
        contentSize = collection.bounds.inset(by: collection.adjustedContentInset).size
        contentInsets = NSDirectionalEdgeInsets(insets, isRightToLeft: false)
        traitCollection = collection.traitCollection
        liesUnderLargeTitle = collection.liesUnderLargeTitle
    }

    var container: any NSCollectionLayoutContainer { self }
    var effectiveContentInsets: NSDirectionalEdgeInsets { contentInsets }

    var effectiveContentSize: CGSize {
        CGRect(origin: .zero, size: contentSize).inset(by: UIEdgeInsets(leftToRight: contentInsets)).size
    }
}
