import TestSupport
import Testing
import UIKit

@MainActor struct FlowLayoutTests {
    @Test func linesAreJustifiedAndHoldMoreOnATablet() throws {
        let phone = SampleCollection([SampleCollection.names(20)], layout: SampleCollection.squares()).show()
        let width = phone.window.bounds.width
        #expect(phone.itemFrame("N2") == CGRect(x: width - 100, y: 100, width: 100, height: 100))
        #expect(phone.itemFrame("N3")?.origin == CGPoint(x: 0, y: 210))
        phone.rotate(.landscape)
        #expect(phone.itemFrame("N3")?.minY == 100)

        let pad = try #require(Device.all.first { $0.idiom == .pad })
        let tablet = SampleCollection([SampleCollection.names(20)], layout: SampleCollection.squares()).show(
            on: Configuration(device: pad))
        #expect(tablet.itemFrame("N6")?.maxX == pad.size.width)
        #expect(tablet.itemFrame("N7")?.origin == CGPoint(x: 0, y: 210))
    }

    @Test func itemsOfDifferingSizesAreCentredInTheirLine() {
        let screen = SampleCollection([["A", "B"]], layout: SampleCollection.squares())
        screen.sizes = ["B": CGSize(width: 60, height: 40)]
        #expect(screen.show().itemFrame("B") == CGRect(x: 110, y: 130, width: 60, height: 40))
    }

    @Test func aSwipeScrollsAndOnlyVisibleItemsExist() {
        let screen = SampleCollection([SampleCollection.names(3000)], layout: SampleCollection.squares())
        let harness = screen.show()
        harness.swipe(.up)
        #expect(screen.collectionView.contentOffset.y > 400)
        #expect(screen.cell(0) == nil)
        #expect((21...27).contains(screen.collectionView.subviews.count { $0 is NameCell }))
        #expect(harness.cellLabels == screen.collectionView.indexPathsForVisibleItems.map { "N\($0.item)" })
        screen.collectionView.scrollToItem(at: itemPath(1500), at: .top, animated: true)
        harness.settle()
        #expect(harness.itemFrame("N1500")?.minY == 0)
    }

    @Test func aPinnedHeaderStaysOverItsSection() {
        let layout = SampleCollection.squares()
        layout.headerReferenceSize.height = 80
        layout.footerReferenceSize.height = 20
        layout.sectionHeadersPinToVisibleBounds = true
        let screen = SampleCollection([SampleCollection.names(9), SampleCollection.names(30, "M")], layout: layout)
        let harness = screen.show()
        #expect(harness.itemFrame("Footer 0")?.minY == 500)
        #expect(harness.itemFrame("Header 1")?.minY == 520)
        harness.swipe(.up)
        #expect(harness.itemFrame("Header 1")?.minY == 0)
        harness.tap(at: CGPoint(x: 50, y: 70))
        #expect(screen.events.isEmpty)
    }

    @Test func aHorizontalLayoutFillsColumns() {
        let layout = SampleCollection.squares()
        layout.scrollDirection = .horizontal
        let screen = SampleCollection([SampleCollection.names(100)], layout: layout)
        let harness = screen.show()
        #expect(harness.itemFrame("N1")?.minX == 0)
        harness.swipe(.left)
        #expect(screen.collectionView.contentOffset.x > 200)
        #expect(screen.cell(0) == nil)
    }

    @Test func estimatedItemsSizeThemselves() throws {
        let layout = SampleCollection.squares()
        layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        let screen = SampleCollection([["A", "Rather longer"]], layout: layout)
        let harness = screen.show()
        let (short, long) = (try #require(harness.itemFrame("A")), try #require(harness.itemFrame("Rather longer")))
        #expect(short.width < 20 && short.height < 25 && long.width > 90)
        #expect(abs(long.minX - short.maxX - 10) < 0.5)
    }

    @Test func theBackgroundViewStaysBehindAsTheItemsScroll() {
        let screen = SampleCollection([SampleCollection.names(90)], layout: SampleCollection.squares())
        screen.collectionView.backgroundView = RedBackdrop(frame: .zero)
        let harness = screen.show()
        harness.swipe(.up)
        #expect(screen.collectionView.subviews.first is RedBackdrop)
        #expect(harness.pixel(at: CGPoint(x: 120, y: 400)).green == 0)
    }
}
