import SwiftUI
import TestSupport
import Testing

@MainActor
struct ListTests {
    @Test func onlyTheRowsOnScreenAreMade() {
        let journal = Journal()
        let app = launch {
            List(0..<1_000_000) { index in
                let _ = journal.note("\(index)")
                Text("Row \(index)").padding(.leading, 1)
            }
        }
        #expect(app.shows("Row 0") && journal.entries.count < 40)
    }

    @Test func rowsAppearAndDisappearAndKeepTheirState() {
        let journal = Journal()
        let app = launch {
            List(0..<60) { index in
                Counter(name: "Row \(index)")
                    .onAppear { if index == 0 { journal.note("appear") } }
                    .onDisappear { if index == 0 { journal.note("disappear") } }
            }
        }
        app.tap("Row 0 0")
        app.scroll(to: "Row 59 0")
        app.scroll(to: "Row 0 1")
        #expect(journal.entries == ["appear", "disappear", "appear"])
    }

    @Test func aTapAnywhereOnALinksRowPushes() throws {
        let app = launch {
            NavigationStack { List { NavigationLink("Row") { Text("Detail") } }.navigationTitle("Home") }
        }
        app.tap(at: CGPoint(x: 250, y: try app.frame("Row").midY))
        #expect(app.shows("Detail"))
    }

    @Test func rowsFollowTheirDataAndResize() throws {
        let app = launch {
            WithState(["a", "b"]) { names in
                List {
                    Section("Names") { ForEach(names.wrappedValue, id: \.self) { Text($0) } }
                    Button("Add") { withAnimation { names.wrappedValue.insert("new", at: 0) } }
                    Text("Tall").frame(height: CGFloat(names.wrappedValue.count) * 30)
                }
            }
        }
        app.tap("Add")
        #expect(try isNear(app.frame("a").minY - app.frame("new").minY, 44))
        #expect(try isNear(app.frame("Tall").height, 102))
        #expect(app.shows("NAMES"))
    }

    @Test func aSwipeDeletesARow() {
        let app = launch {
            WithState(["a", "b", "c"]) { names in
                List {
                    ForEach(names.wrappedValue, id: \.self) { Text($0) }.onDelete {
                        names.wrappedValue.remove(atOffsets: $0)
                    }
                }
            }
        }
        let y = app.elements(.cell)[1].frame.midY
        app.drag(from: CGPoint(x: 330, y: y), to: CGPoint(x: 220, y: y), seconds: 0.6)
        app.tap("Delete")
        #expect(app.elements(.cell).map(\.label) == ["a", "c"])
    }
}
