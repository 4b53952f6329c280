import TestSupport
import Testing
import UIKit

/// Each mistake stops the app with a message that names its cause and its numbers.
struct CollectionMisuseTests {
    @MainActor private static func misuse(_ body: @MainActor (UICollectionView) -> Void) {
        let screen = SampleCollection([["A", "B", "C"]], layout: SampleCollection.squares())
        screen.collectionView.layoutIfNeeded()
        withExtendedLifetime(screen) { body(screen.collectionView) }
    }

    private func message(of result: ExitTest.Result?) -> String {
        String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    }

    @Test func countsThatDoNotAddUp() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await CollectionMisuseTests.misuse { $0.deleteItems(at: [itemPath(0)]) }
        }
        #expect(
            message(of: result).contains(
                "collection view update: the number of items in section 0 is 3 after the update, but should be 2"))
    }

    @Test func anUnregisteredCell() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await CollectionMisuseTests.misuse {
                _ = $0.dequeueReusableCell(withReuseIdentifier: "Name", for: itemPath(1))
            }
        }
        #expect(message(of: result).contains(#"identifier "Name" (item 1 of section 0)"#))
        #expect(message(of: result).contains(#"Registered: "name""#))
    }

    @Test func scrollingToAnItemThatIsNotThere() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await CollectionMisuseTests.misuse { $0.scrollToItem(at: itemPath(7), at: .top, animated: false) }
        }
        #expect(message(of: result).contains("cannot scroll, because item 7 is out of range"))
    }

    @Test func aDuplicateIdentifierInAnOutline() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            var snapshot = NSDiffableDataSourceSectionSnapshot<String>()
            snapshot.append(["Twin"])
            snapshot.append(["Twin"], to: "Twin")
        }
        #expect(message(of: result).contains("must be unique, but Twin was given twice"))
    }
}
