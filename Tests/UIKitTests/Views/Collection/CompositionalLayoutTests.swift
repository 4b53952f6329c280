import TestSupport
import Testing
import UIKit

@MainActor struct CompositionalLayoutTests {
    private func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension)
        -> NSCollectionLayoutSize
    {
        NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
    }

    private func rows(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension)
        -> NSCollectionLayoutSection
    {
        let item = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(1), height))
        return NSCollectionLayoutSection(group: .horizontal(layoutSize: size(width, height), subitems: [item]))
    }

    private func sample(_ section: NSCollectionLayoutSection, _ names: [String]...) -> SampleCollection {
        let layout = UICollectionViewCompositionalLayout(section: section)
        layout.register(RedBackdrop.self, forDecorationViewOfKind: "backdrop")
        return SampleCollection(names, layout: layout)
    }

    @Test func nestedGroupsShareWhatSpacingAndInsetsLeave() {
        let small = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(1), .fractionalHeight(1)))
        small.contentInsets.top = 5
        let column = NSCollectionLayoutGroup.vertical(
            layoutSize: size(.fractionalWidth(0.25), .fractionalHeight(1)), subitem: small, count: 2)
        let badge = NSCollectionLayoutSupplementaryItem(
            layoutSize: size(.absolute(20), .absolute(20)), elementKind: "badge",
            containerAnchor: NSCollectionLayoutAnchor(
                edges: [.top, .trailing], fractionalOffset: CGPoint(x: 0.5, y: -0.5)))
        let large = NSCollectionLayoutItem(
            layoutSize: size(.fractionalWidth(0.75), .fractionalHeight(1)), supplementaryItems: [badge])
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.absolute(330), .absolute(200)), subitems: [large, column])
        group.interItemSpacing = .fixed(10)
        let section = NSCollectionLayoutSection(group: group)
        section.contentInsets = NSDirectionalEdgeInsets(top: 100, leading: 20, bottom: 0, trailing: 20)
        section.interGroupSpacing = 8
        let screen = sample(section, SampleCollection.names(100_000))
        let harness = screen.show()
        #expect(harness.itemFrame("N0") == CGRect(x: 20, y: 100, width: 240, height: 200))
        #expect(harness.itemFrame("N2") == CGRect(x: 270, y: 205, width: 80, height: 95))
        #expect(harness.itemFrame("Badge 3") == CGRect(x: 250, y: 298, width: 20, height: 20))
        harness.swipe(.up)
        #expect(screen.cell(0) == nil && screen.collectionView.visibleCells.count <= 18)
    }

    @Test func headersPinAndDecorationsLieBehindTheirSection() {
        let section = rows(.fractionalWidth(0.5), .absolute(100))
        let header = NSCollectionLayoutBoundarySupplementaryItem(
            layoutSize: size(.fractionalWidth(0.5), .absolute(70)),
            elementKind: UICollectionView.elementKindSectionHeader, alignment: .topLeading)
        header.pinToVisibleBounds = true
        section.boundarySupplementaryItems = [header]
        section.decorationItems = [.background(elementKind: "backdrop")]
        section.decorationItems[0].contentInsets.bottom = 50
        let harness = sample(section, ["A", "B"], SampleCollection.names(50)).show()
        #expect(harness.itemFrame("Header 1")?.minY == 270)
        #expect(harness.pixel(at: CGPoint(x: 300, y: 200)).green == 0)
        #expect(harness.pixel(at: CGPoint(x: 300, y: 240)).green == 255)
        #expect(harness.pixel(at: CGPoint(x: 150, y: 200)).green > 100)
        harness.swipe(.up)
        #expect(harness.itemFrame("Header 1")?.minY == 0)
    }

    @Test func estimatedRowsSizeThemselvesWithoutMakingTheContentJump() throws {
        let names = (0..<500).map { $0.isMultiple(of: 2) ? "N\($0)" : "N\($0)\nsecond\nthird" }
        let screen = sample(rows(.fractionalWidth(1), .estimated(100)), names)
        let harness = screen.show()
        let (short, tall) = (try #require(screen.cell(0)?.frame), try #require(screen.cell(1)?.frame))
        #expect(short.height < 25 && tall.height > 55 && abs(tall.minY - short.maxY) < 0.01)
        screen.collectionView.scrollToItem(at: itemPath(300), at: .top, animated: false)
        harness.settle()
        #expect(abs(try #require(harness.itemFrame("N300")).minY) < 0.5)
        harness.touchDown(at: CGPoint(x: 200, y: 200))
        harness.touchMove(to: CGPoint(x: 200, y: 610), seconds: 1)
        #expect(abs(try #require(harness.itemFrame("N300")).minY - 400) < 8)
    }

    @Test func itemsOfEstimatedWidthWrapLikeWords() throws {
        let item = NSCollectionLayoutItem(layoutSize: size(.estimated(20), .absolute(30)))
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.absolute(150), .absolute(30)), subitems: [item])
        group.interItemSpacing = .fixed(4)
        let screen = sample(NSCollectionLayoutSection(group: group), ["One", "Two", "Considerably", "Four"])
        _ = screen.show()
        let frames = try (0..<4).map { try #require(screen.cell($0)?.frame) }
        #expect(frames.map(\.minY) == [0, 0, 30, 30])
        #expect(abs(frames[1].minX - frames[0].maxX - 4) < 0.5)
    }

    @Test func aSectionScrollsSidewaysByGroupsAndRemembersItsPlace() {
        let section = rows(.absolute(300), .absolute(400))
        section.orthogonalScrollingBehavior = .groupPaging
        section.contentInsets.leading = 20
        section.interGroupSpacing = 10
        let screen = sample(section, SampleCollection.names(1000), ["A", "B"], ["C"], ["D"], ["E"])
        let harness = screen.show()
        harness.drag(from: CGPoint(x: 300, y: 200), to: CGPoint(x: 200, y: 200), seconds: 0.1)
        #expect(harness.itemFrame("N1")?.minX == 20)
        #expect(harness.itemFrame("A")?.minX == 20)
        #expect(screen.cell(3) == nil)
        #expect(screen.collectionView.indexPathForItem(at: CGPoint(x: 100, y: 200)) == itemPath(1))
        harness.tap("N1")
        #expect(screen.events == ["select N1"])
        harness.swipe(.up)
        #expect(screen.cell(1) == nil)
        screen.collectionView.setContentOffset(.zero, animated: false)
        harness.settle()
        #expect(harness.itemFrame("N1")?.minX == 20)
    }
}
