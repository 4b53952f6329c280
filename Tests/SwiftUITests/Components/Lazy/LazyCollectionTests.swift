import SwiftUI
import TestSupport
import Testing

/// A grid that can be edited in each of the ways that a collection can.
private struct Shelf: View {
    @State private var items = Array(0..<300)
    @State private var side: CGFloat = 100
    let journal: Journal

    var body: some View {
        VStack {
            HStack {
                Button("Insert") { withAnimation(.linear(duration: 1)) { items.insert(-1, at: 0) } }
                Button("Swap") { withAnimation(.linear(duration: 1)) { items.swapAt(0, 1) } }
                Button("Widen") { withAnimation(.linear(duration: 1)) { side = 390 } }
            }
            ScrollView {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: side), spacing: 0)], spacing: 0) {
                    Section {
                        ForEach(items, id: \.self, content: tile)
                    } header: {
                        Text("Shelf")
                    }
                }
                .background(Color.green)
            }
        }
    }

    private func tile(_ item: Int) -> some View {
        Color(red: item == 1 ? 1 : 0, green: 0, blue: item == 1 ? 0 : 1)
            .frame(height: item == 2 ? 40 : 100)
            .accessibilityLabel("Item \(item)")
            .onTapGesture { journal.note("tap \(item)") }
            .contextMenu {
                Button("Remove") { withAnimation(.linear(duration: 1)) { items.removeAll { $0 == item } } }
            }
    }
}

@MainActor struct LazyCollectionTests {
    private let journal = Journal()

    @Test func itemsDifferInSizeUnderAHeaderAndATabletHasMoreColumns() throws {
        let phone = launch { Shelf(journal: journal) }
        let (first, short) = (try phone.frame("Item 0"), try phone.frame("Item 2"))
        #expect(try phone.frame("Shelf").maxY <= first.minY + 0.5)
        #expect(isNear(short.midY, first.midY) && isNear(short.height, 40))
        #expect(phone.pixel(at: CGPoint(x: short.midX, y: first.minY + 5)).green > 150)
        #expect(try isNear(phone.frame("Item 3").minY, first.maxY))
        #expect(!phone.shows("Item 40"))

        let pad = try #require(Device.all.first { $0.idiom == .pad })
        let tablet = launch(Configuration(device: pad)) { Shelf(journal: journal) }
        #expect(try tablet.frame("Item 6").minY == tablet.frame("Item 0").minY)
    }

    @Test func aTapSelectsAHoldEditsAndASwipeScrolls() throws {
        let harness = launch { Shelf(journal: journal) }
        let place = try harness.frame("Item 0")
        harness.tap("Item 4")
        harness.press("Item 0")
        harness.tap("Remove")
        #expect(try harness.frame("Item 1") == place)
        harness.swipe(.up)
        #expect(!harness.shows("Item 1"))
        #expect(journal.take() == ["tap 4"])
    }

    /// Item 1 is the red one. Part of the way through, it is neither where it was nor where it is going.
    @Test(arguments: ["Insert", "Swap", "Widen"]) func aChangeAnimates(_ change: String) throws {
        let harness = launch { Shelf(journal: journal) }
        func redPoints() -> [CGPoint] {
            let (image, scale) = (harness.driver.screenshot(), Int(Configuration().device.scale))
            let points = (0..<39).flatMap { x in (8..<35).map { y in CGPoint(x: x * 10, y: y * 10) } }
            return points.filter {
                let pixel = image.pixel(x: Int($0.x) * scale, y: Int($0.y) * scale)
                return pixel.red > 200 && pixel.green < 50
            }
        }
        let before = redPoints()
        harness.tap(change, settles: false)
        harness.wait(0.25)
        let during = redPoints()
        harness.settle()
        #expect(!during.isEmpty && during != before && during != redPoints())
    }
}
