import TestSupport
import Testing
import UIKit

@MainActor struct CollectionTouchTests {
    private let screen = SampleCollection([SampleCollection.names(60)], layout: SampleCollection.squares())

    @Test func aTouchHighlightsAndATapSelects() {
        let harness = screen.show()
        harness.touchDown("N1")
        harness.wait(0.2)
        #expect(screen.cell(1)?.isHighlighted == true)
        harness.touchUp()
        harness.tap("N2")
        #expect(screen.events == ["select N1", "deselect N1", "select N2"])
        #expect(screen.collectionView.visibleCells.filter(\.isSelected) == [screen.cell(2)])
        harness.swipe(.up)
        #expect(screen.events.count == 3)
        #expect(!screen.collectionView.visibleCells.contains { $0.isSelected })
        harness.scroll(to: "N2")
        #expect(screen.cell(2)?.isSelected == true)
    }

    @Test func severalCanBeSelectedAndTappedOff() {
        screen.collectionView.allowsMultipleSelection = true
        let harness = screen.show()
        for name in ["N1", "N4", "N5", "N4"] { harness.tap(name) }
        #expect(screen.collectionView.indexPathsForSelectedItems == [itemPath(1), itemPath(5)])
    }

    @Test func touchAndHoldReordersAndTheDataSourceHearsAtTheDrop() throws {
        screen.movesItems = true
        screen.sizes = ["N0": CGSize(width: 90, height: 100)]
        let harness = screen.show()
        let target = try #require(harness.itemFrame("N4"))
        harness.touchDown("N0")
        harness.wait(0.7)
        harness.touchMove(to: CGPoint(x: target.midX, y: target.midY), seconds: 0.3)
        harness.wait(0.5)
        #expect(screen.sections[0][0] == "N0")
        #expect(harness.itemFrame("N1") == CGRect(x: 0, y: 100, width: 100, height: 100))
        harness.touchUp()
        harness.settle()
        #expect(screen.sections[0].prefix(6) == ["N1", "N2", "N3", "N4", "N0", "N5"])
        #expect(harness.cellLabels.prefix(6) == screen.sections[0].prefix(6))
        #expect(screen.events.isEmpty)
    }

    @Test func anItemHeldAtTheEdgeScrollsAndCancellingPutsItBack() {
        screen.movesItems = true
        let harness = screen.show()
        harness.touchDown("N0")
        harness.wait(0.7)
        harness.touchMove(to: CGPoint(x: 50, y: harness.window.bounds.height - 5), seconds: 0.1)
        harness.wait(1)
        #expect(screen.collectionView.contentOffset.y > 300)
        screen.collectionView.cancelInteractiveMovement()
        harness.touchUp()
        harness.settle()
        #expect(screen.sections[0] == SampleCollection.names(60))
        #expect(harness.cellLabels == screen.collectionView.indexPathsForVisibleItems.map { "N\($0.item)" })
    }

    @Test func touchAndHoldOffersEdits() {
        screen.hasMenus = true
        let harness = screen.show()
        harness.press("N1")
        harness.tap("Remove")
        #expect(harness.cellLabels.prefix(2) == ["N0", "N2"])
    }

    @Test func aCustomGestureCanBeAdded() {
        let screen = screen
        screen.collectionView.addGestureRecognizer(
            UILongPressGestureRecognizer(handler: { press in
                let indexPath = screen.collectionView.indexPathForItem(at: press.location(in: screen.collectionView))
                if press.state == .began { screen.events.append("hold \(indexPath?.item ?? -1)") }
            }))
        screen.show().press("N4")
        #expect(screen.events == ["hold 4"])
    }

    @Test func aCloseButtonRemovesItsItem() {
        screen.hasCloseButtons = true
        let harness = screen.show()
        harness.tap(at: CGPoint(x: 15, y: 225))
        #expect(screen.sections[0].prefix(4) == ["N0", "N1", "N2", "N4"])
        #expect(harness.itemFrame("N4")?.origin == CGPoint(x: 0, y: 210))
        #expect(screen.events.isEmpty)
    }
}
