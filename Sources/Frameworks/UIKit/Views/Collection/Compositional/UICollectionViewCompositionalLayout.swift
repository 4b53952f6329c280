import QuartzCore

public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment) ->
    NSCollectionLayoutSection?

/// The settings that hold for the whole of a compositional layout.
@preconcurrency @MainActor open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    open var interSectionSpacing: CGFloat = 0
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    open var contentInsetsReference: UIContentInsetsReference = .safeArea
}

/// A layout described section by section, as groups of items.
@preconcurrency @MainActor open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    private let sectionProvider: UICollectionViewCompositionalLayoutSectionProvider
    private lazy var sections: SectionStack = SectionStack(layout: self)

    override var stack: SectionStack? { sections }

    open var configuration: UICollectionViewCompositionalLayoutConfiguration =
        UICollectionViewCompositionalLayoutConfiguration()
    {
        didSet { invalidateLayout() }
    }

    public init(section: NSCollectionLayoutSection) {
        sectionProvider = { _, _ in section }
        super.init()
    }

    public init(section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration) {
        sectionProvider = { _, _ in section }
        self.configuration = configuration
        super.init()
    }

    public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
        self.sectionProvider = sectionProvider
        super.init()
    }

    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration
    ) {
        self.sectionProvider = sectionProvider
        self.configuration = configuration
        super.init()
    }

    public required init?(coder: NSCoder) {
        sectionProvider = { _, _ in nil }
        super.init(coder: coder)
    }

    open override func prepare() {
        super.prepare()
        guard sections.isStale, let collection = collectionView else { return }
        let axis = configuration.scrollDirection.axis
        if axis == .vertical { collection.alwaysBounceVertical = true }
        let standard = margins(for: .automatic, in: collection)
        let environment = LayoutEnvironment(collection: collection, insets: standard)
        let container = environment.contentSize
        let built = (0..<collection.numberOfSections).map { index in
            guard let section = sectionProvider(index, environment) else {
                stop("The compositional layout's section provider gave no section for section \(index).")
            }
            var stacked = section.stacked(
                count: collection.numberOfItems(inSection: index), in: container,
                margins: margins(for: section.contentInsetsReference, in: collection), axis: axis)
            if index == 0 { section.list?.open(&stacked, in: collection) }
            return stacked
        }
        sections.replace(
            built,
            boundaries: configuration.boundarySupplementaryItems.map {
                $0.boundary(in: container, margins: standard, axis: axis)
            },
            axis: axis, breadth: container[axis.cross], spacing: configuration.interSectionSpacing)
    }

    private func margins(for reference: UIContentInsetsReference, in collection: UICollectionView) -> UIEdgeInsets {
        let wanted: UIEdgeInsets =
            switch reference == .automatic ? configuration.contentInsetsReference : reference {
            case .automatic, .safeArea: collection.safeAreaInsets
            case .layoutMargins: collection.layoutMargins
            case .none: .zero
            }
        return UIEdgeInsets.zero.widened(
            across: configuration.scrollDirection.axis, to: wanted, beyond: collection.adjustedContentInset)
    }
}
