import TestSupport
import Testing
import UIKit

@MainActor struct ListLayoutTests {
    private func makeList(
        _ configuration: UICollectionLayoutListConfiguration, accessories: @escaping (String) -> [UICellAccessory]
    )
        -> (UICollectionViewController, UICollectionViewDiffableDataSource<Int, String>)
    {
        let screen = UICollectionViewController(
            collectionViewLayout: UICollectionViewCompositionalLayout.list(using: configuration))
        let row = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, name in
            var content = cell.defaultContentConfiguration()
            content.text = name
            cell.contentConfiguration = content
            cell.accessories = accessories(name)
        }
        let header = UICollectionView.SupplementaryRegistration<UICollectionViewListCell>(
            elementKind: UICollectionView.elementKindSectionHeader
        ) { cell, _, _ in
            var content = cell.defaultContentConfiguration()
            content.text = "Fruit"
            cell.contentConfiguration = content
        }
        let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: screen.collectionView) {
            $0.dequeueConfiguredReusableCell(using: row, for: $1, item: $2)
        }
        source.supplementaryViewProvider = { $0.dequeueConfiguredReusableSupplementary(using: header, for: $2) }
        var items = NSDiffableDataSourceSectionSnapshot<String>()
        items.append(["Apple", "Berry", "Cherry"])
        items.append(["Raspberry"], to: "Berry")
        source.apply(items, to: 0)
        return (screen, source)
    }

    @Test func anInsetListHasATablesMetricsAndItsAccessoriesAct() throws {
        var configuration = UICollectionLayoutListConfiguration(appearance: .insetGrouped)
        configuration.headerMode = .supplementary
        var asked: [String] = []
        let (screen, source) = makeList(configuration) { name in
            name == "Apple"
                ? [.disclosureIndicator(), .detail { asked.append(name) }]
                : name == "Berry" ? [.label(text: "7")] : [.checkmark()]
        }
        let harness = Harness { UINavigationController(rootViewController: screen) }
        let (header, apple) = (try #require(harness.itemFrame("FRUIT")), try #require(harness.itemFrame("Apple")))
        #expect(abs(apple.minY - header.maxY) < 0.01 && abs(header.height - 38.67) < 1)
        #expect(apple.minX == 20 && apple.maxX == harness.window.bounds.width - 20 && apple.height == 44)
        #expect(harness.pixel(at: CGPoint(x: 10, y: apple.midY)).red == 0xF2)
        #expect(try harness.element("Cherry").traits.contains(.selected))
        harness.tap("More Info")
        #expect(asked == ["Apple"])
        harness.tap("Apple")
        #expect(harness.pixel(at: CGPoint(x: 200, y: apple.midY)).red == 0xD1)
        #expect(screen.collectionView.indexPathsForSelectedItems?.map(source.itemIdentifier) == ["Apple"])
    }

    @Test func editingShowsHandlesThatReorder() throws {
        let (screen, source) = makeList(UICollectionLayoutListConfiguration(appearance: .plain)) { _ in
            [.reorder(), .multiselect()]
        }
        source.reorderingHandlers.canReorderItem = { _ in true }
        screen.navigationItem.rightBarButtonItem = screen.editButtonItem
        let harness = Harness { UINavigationController(rootViewController: screen) }
        #expect(!harness.labels.contains("Reorder"))
        harness.tap("Edit")
        let apple = try #require(harness.itemFrame("Apple"))
        harness.drag(
            from: CGPoint(x: apple.maxX - 30, y: apple.midY), to: CGPoint(x: apple.maxX - 30, y: apple.midY + 88),
            seconds: 1)
        #expect(source.snapshot().itemIdentifiers == ["Berry", "Cherry", "Apple"])
        #expect(harness.cellLabels == ["Berry", "Cherry", "Apple"])
    }

    @Test func aSwipeOrTheDeleteAccessoryOpensARowsActions() throws {
        var configuration = UICollectionLayoutListConfiguration(appearance: .plain)
        var remove: (IndexPath) -> Void = { _ in }
        configuration.trailingSwipeActionsConfigurationProvider = { indexPath in
            UISwipeActionsConfiguration(actions: [
                UIContextualAction(style: .destructive, title: "Remove") { _, _, done in
                    remove(indexPath)
                    done(true)
                }
            ])
        }
        let (screen, source) = makeList(configuration) { _ in [.delete()] }
        remove = { indexPath in
            var snapshot = source.snapshot()
            snapshot.deleteItems([snapshot.itemIdentifiers[indexPath.item]])
            source.apply(snapshot)
        }
        screen.navigationItem.rightBarButtonItem = screen.editButtonItem
        let harness = Harness { UINavigationController(rootViewController: screen) }
        let y = try #require(harness.itemFrame("Berry")).midY
        harness.drag(from: CGPoint(x: 300, y: y), to: CGPoint(x: 190, y: y), seconds: 0.5)
        harness.tap("Remove")
        #expect(harness.cellLabels == ["Apple", "Cherry"])
        harness.tap("Edit")
        harness.tap(at: CGPoint(x: 31, y: y))
        harness.tap("Remove")
        #expect(harness.cellLabels == ["Apple"])
    }

    @Test func anOutlineExpandsAndCollapses() {
        let (screen, source) = makeList(UICollectionLayoutListConfiguration(appearance: .sidebar)) {
            $0 == "Berry" ? [.outlineDisclosure(options: .init(style: .header))] : []
        }
        let harness = Harness { UINavigationController(rootViewController: screen) }
        harness.tap("Berry")
        #expect(harness.cellLabels == ["Apple", "Berry", "Raspberry", "Cherry"])
        #expect(
            (screen.collectionView.cellForItem(at: itemPath(2)) as? UICollectionViewListCell)?.indentationLevel == 1)
        harness.tap("Berry")
        #expect(harness.cellLabels == ["Apple", "Berry", "Cherry"])
        #expect(source.snapshot(for: 0).items.count == 4)
        harness.tap("Cherry")
        let selected = harness.pixel(at: CGPoint(x: 250, y: harness.itemFrame("Cherry")?.midY ?? 0))
        #expect(selected.red == 0 && selected.blue == 255)
    }
}
