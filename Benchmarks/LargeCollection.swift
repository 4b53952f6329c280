import SwiftUI

/// A grid of any number of items, which should appear at once and scroll no slower with many than with few.
@MainActor struct LargeCollection {
    private static let few: Int = 1000
    private static let many: Int = 100_000

    static let flow: LargeCollection = LargeCollection(name: "a flow layout") { count in
        let layout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 100, height: 100)
        return NumberedItems(count: count, layout: layout)
    }

    static let compositional: LargeCollection = LargeCollection(name: "a compositional layout") { count in
        let item = NSCollectionLayoutItem(
            layoutSize: NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1 / 3), heightDimension: .estimated(100)))
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(100)),
            subitems: [item])
        let section = NSCollectionLayoutSection(group: group)
        section.interGroupSpacing = 50
        return NumberedItems(count: count, layout: UICollectionViewCompositionalLayout(section: section))
    }

    static let lazyGrid: LargeCollection = LargeCollection(name: "a LazyVGrid") { count in
        UIHostingController(
            rootView: ScrollView {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 100))]) {
                    ForEach(0..<count, id: \.self) { Text("Item \($0 % few)").frame(height: 100) }
                }
            })
    }

    let name: String
    let makeScreen: @MainActor (_ count: Int) -> UIViewController

    var measures: [Measure] {
        [
            Measure(name: "the first screen of \(name) of 100,000 items", target: 100) {
                try (0..<5).map { _ in try Stopwatch.processorTime { _ = try show(Self.many) } }.sorted()[2]
            },
            // The two should cost the same; the target leaves room for noise.
            Measure(
                name: "a frame of scrolling \(name) of 100,000 items, over that of 1,000", target: 1.15, unit: "times"
            ) {
                let samples = try (0..<3).map { _ in
                    (few: try meanFrameCost(Self.few), many: try meanFrameCost(Self.many))
                }
                return samples.map(\.many).sorted()[1] / samples.map(\.few).sorted()[1]
            },
        ]
    }

    /// Shows a screen, down to its pixels.
    private func show(_ count: Int) throws -> UIScrollView {
        func scrollView(in view: UIView) -> UIScrollView? {
            view as? UIScrollView ?? view.subviews.lazy.compactMap(scrollView).first
        }
        let screen = makeScreen(count)
        Measure.show(UINavigationController(rootViewController: screen))
        UIScreen.main.compositor.render()
        guard let found = scrollView(in: screen.view), found.contentSize.height > CGFloat(count) else {
            throw MeasureFailure(description: "the items were not laid out")
        }
        return found
    }

    /// Starts from the middle, where positions are the most work to find.
    private func meanFrameCost(_ count: Int) throws -> Double {
        let scrollView = try show(count)
        let start = scrollView.contentSize.height / 2
        return try ScrollingFrames.meanCost(compositor: UIScreen.main.compositor) {
            scrollView.contentOffset.y = start + $0
        }
    }
}

/// Items made from their numbers, so that the app has no data to build.
private final class NumberedItems: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    private var count: Int = 0

    convenience init(count: Int, layout: UICollectionViewLayout) {
        self.init(collectionViewLayout: layout)
        self.count = count
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "item")
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "item", for: indexPath)
        var content = UIListContentConfiguration.cell()
        // The texts repeat, so that both collections draw the same amount and fill the text caches alike.
        content.text = "Item \(indexPath.item % 1000)"
        cell.contentConfiguration = content
        cell.backgroundColor = .secondarySystemBackground
        return cell
    }
}
