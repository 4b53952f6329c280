import TestSupport
import Testing
import UIKit

/// Puts items down a diagonal, and brings new ones in from the left.
private final class DiagonalLayout: UICollectionViewLayout {
    var actions: [UICollectionViewUpdateItem.Action] = []

    override var collectionViewContentSize: CGSize { CGSize(width: 300, height: 600) }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (0..<(collectionView?.numberOfItems(inSection: 0) ?? 0)).compactMap {
            layoutAttributesForItem(at: itemPath($0))
        }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = CGRect(x: 60 * indexPath.item, y: 300 + 60 * indexPath.item, width: 60, height: 60)
        return attributes
    }

    override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {
        actions += updateItems.map(\.updateAction)
    }

    override func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        let attributes = layoutAttributesForItem(at: itemIndexPath)
        attributes?.center.x = -200
        return attributes
    }
}

@MainActor struct CollectionUpdateTests {
    private let screen = SampleCollection([["A", "B", "C", "D"]], layout: SampleCollection.squares())

    private func shown(_ view: UIView?) throws -> CALayer { try #require(view?.layer.presentation() ?? view?.layer) }

    @Test func aDeletedItemFadesWhileTheRestSlide() throws {
        screen.hasCloseButtons = true
        let harness = screen.show()
        let (first, second) = (screen.cell(0), screen.cell(1))
        harness.tap(at: CGPoint(x: 15, y: 115), settles: false)
        harness.wait(0.12)
        #expect(try (0.05...0.95).contains(shown(first).opacity))
        #expect(try (55...190).contains(shown(second).position.x))
        harness.settle()
        #expect(first?.superview == nil)
        #expect(harness.cellLabels == ["B", "C", "D"])
    }

    @Test func aBatchInsertsAndMovesAndKeepsTheSelection() throws {
        let harness = screen.show()
        harness.tap("D")
        var finished: Bool?
        screen.collectionView.performBatchUpdates {
            screen.sections = [["D", "A", "New", "B", "C"], ["E"]]
            screen.collectionView.moveItem(at: itemPath(3), to: itemPath(0))
            screen.collectionView.insertItems(at: [itemPath(2)])
            screen.collectionView.insertSections([1])
        } completion: {
            finished = $0
        }
        harness.wait(0.15)
        #expect(try (0.05...0.95).contains(shown(screen.cell(2)).opacity))
        #expect(try (155...255).contains(shown(screen.cell(0)).position.y))
        #expect(finished == nil)
        harness.settle()
        #expect(finished == true)
        #expect(harness.cellLabels == ["D", "A", "New", "B", "C", "E"])
        #expect(screen.collectionView.indexPathsForSelectedItems == [itemPath(0)])
    }

    @Test func aChangeOfLayoutAnimatesAndALayoutChoosesItsEntrances() throws {
        let harness = screen.show()
        let (first, layout) = (screen.cell(0), DiagonalLayout())
        screen.collectionView.setCollectionViewLayout(layout, animated: true)
        harness.wait(0.15)
        #expect(try (160...320).contains(shown(first).position.y))
        harness.settle()
        #expect(screen.cell(0) === first)
        #expect(harness.itemFrame("B") == CGRect(x: 60, y: 360, width: 60, height: 60))

        screen.sections[0].append("E")
        screen.collectionView.insertItems(at: [itemPath(4)])
        harness.wait(0.15)
        #expect(try (-190...200).contains(shown(screen.cell(4)).position.x) && shown(screen.cell(4)).opacity == 1)
        harness.settle()
        harness.tap("E")
        #expect(screen.events == ["select E"])
        #expect(layout.actions == [.insert])
    }

    @Test func snapshotsMoveCellsAndReconfigureThemInPlace() {
        var suffix = ""
        let registration = UICollectionView.CellRegistration<NameCell, String> { cell, _, name in
            cell.label.text = name + suffix
            cell.close = nil
        }
        let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: screen.collectionView) {
            $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
        }
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        snapshot.appendSections([0])
        snapshot.appendItems(["A", "B", "C"])
        source.apply(snapshot)
        let harness = screen.show()
        let first = screen.cell(0)
        suffix = "!"
        snapshot.moveItem("A", afterItem: "C")
        snapshot.reconfigureItems(["A"])
        source.apply(snapshot)
        harness.settle()
        #expect(harness.cellLabels == ["B", "C", "A!"])
        #expect(screen.cell(2) === first)

        var reordered: [String] = []
        source.reorderingHandlers.canReorderItem = { _ in true }
        source.reorderingHandlers.didReorder = { reordered = $0.finalSnapshot.itemIdentifiers }
        harness.touchDown("A!")
        harness.wait(0.7)
        harness.touchMove(to: CGPoint(x: 50, y: 150), seconds: 0.2)
        harness.touchUp()
        harness.settle()
        #expect(reordered == ["A", "B", "C"])
        #expect(source.snapshot().itemIdentifiers == reordered)
    }
}
