import SwiftUI
import TestSupport
import Testing

@MainActor
struct ListRowTests {
    @Test func eitherRowHidesOrTintsTheSeparatorBetweenThem() {
        let app = launch {
            List {
                Text("a")
                Text("b").listRowSeparator(.hidden)
                Text("c").listRowSeparatorTint(.green, edges: .bottom)
                Text("d")
                Text("e")
            }
        }
        let lines = app.elements(.cell).prefix(4).map { app.pixel(at: CGPoint(x: 200, y: $0.frame.maxY - 0.3)).red }
        #expect(lines.prefix(3) == [0xFF, 0xFF, 0x34] && abs(Int(lines[3]) - 0xC6) < 2)
    }

    @Test func aBadgeFollowsItsCount() {
        let app = launch {
            WithState(2) { count in List { Button("Inbox") { count.wrappedValue -= 1 }.badge(count.wrappedValue) } }
        }
        let row = app.elements(.cell)[0].frame
        #expect(
            isNear(
                app.ink(in: row.insetBy(dx: 10, dy: 5).divided(atDistance: 100, from: .maxXEdge).slice).maxX,
                row.maxX - 20.5, within: 1))
        app.tap("Inbox, 2")
        app.tap("Inbox, 1")
        #expect(app.rows == ["Inbox"])
    }

    @Test func aProminentHeaderIsLargerAndKeepsItsCase() throws {
        let app = launch {
            List {
                Section("Large") { Text("a") }.headerProminence(.increased)
                Section("Small") { Text("b") }
            }
        }
        #expect(try app.frame("Large").height > app.frame("SMALL").height + 6)
    }

    @Test func rowsSizeThemselvesAndTextTruncates() {
        let long = String(repeating: "word ", count: 30)
        let app = launch {
            List {
                Text(long).lineLimit(1)
                Text(long)
            }
            .environment(\.defaultMinListRowHeight, 60)
        }
        let heights = app.elements(.cell).map(\.frame.height)
        #expect(heights[0] == 60 && heights[1] > 100)
    }

    @Test func aLabelAndItsValueStackAtAccessibilitySizes() throws {
        let wide = launch { LabeledContent("Name", value: "Ann") }
        #expect(try wide.frame("Name").minX == 0 && isNear(wide.frame("Ann").maxX, 393))
        let large = launch(Configuration(textSize: .ax3)) { LabeledContent("Name", value: "Ann") }
        #expect(try large.frame("Ann").minY >= large.frame("Name").maxY - 0.5)
    }

    @Test func unavailableContentIsCentredAndItsActionsWork() throws {
        let app = launch {
            ContentUnavailableView {
                Label("No Mail", systemImage: "tray")
            } actions: {
                Counter(name: "Retry")
            }
        }
        app.tap("Retry 0")
        #expect(try isNear(app.frame("No Mail").midX, 196.5) && app.frame("Retry 1").minY > app.frame("No Mail").maxY)
        #expect(launch { ContentUnavailableView.search(text: "x") }.shows("No Results for “x”"))
    }
}
