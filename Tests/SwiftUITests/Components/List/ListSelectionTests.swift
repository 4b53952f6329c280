import SwiftUI
import TestSupport
import Testing

@MainActor
struct ListSelectionTests {
    @Test func aRowHighlightsAndIsThenSelected() throws {
        let app = launch {
            WithState(String?.none) { choice in
                List(["a", "b"], id: \.self, selection: choice) { Text($0) }
                Button("Chose \(choice.wrappedValue ?? "nothing")") { choice.wrappedValue = "a" }
            }
        }
        let point = CGPoint(x: 250, y: try app.frame("b").midY)
        app.touchDown(at: point)
        app.wait(0.3)
        #expect(app.pixel(at: point).red == 0xD1 && app.shows("Chose nothing"))
        app.touchUp()
        app.settle()
        #expect(app.selectedRows == ["b"])
        app.tap("b")
        #expect(app.selectedRows == ["b"])
        app.tap("Chose b")
        #expect(app.selectedRows == ["a"])
    }

    @Test func severalTaggedRowsAreSelectedInEditMode() {
        let app = launch {
            WithState(Set<Int>()) { chosen in
                EditButton()
                List(selection: chosen) {
                    Text("One").tag(1)
                    Text("Two").tag(2)
                    Text("Three").tag(3)
                    Text("Untagged")
                }
                Text("Sum \(chosen.wrappedValue.reduce(0, +))")
            }
        }
        for label in ["Edit", "One", "Two", "Three", "Two", "Untagged"] {
            app.tap(label)
        }
        #expect(app.selectedRows == ["One", "Three"] && app.shows("Sum 4"))
        app.tap("Done")
        app.tap("Two")
        #expect(app.selectedRows == ["Two"] && app.shows("Sum 2"))
    }

    @Test func aRowThatWasSelectedOffScreenArrivesSelected() {
        let app = launch { List(0..<100, id: \.self, selection: .constant(Int?(40))) { Text("Row \($0)") } }
        app.scroll(to: "Row 40")
        #expect(app.selectedRows == ["Row 40"])
    }

    @Test func aLinksRowStaysHighlightedUntilThePop() throws {
        let app = launch {
            NavigationStack { List { NavigationLink("Row") { Text("Detail") } }.navigationTitle("Home") }
        }
        let point = CGPoint(x: 250, y: try app.frame("Row").midY)
        app.tap("Row")
        app.wait(2)
        app.touchDown(at: CGPoint(x: 3, y: 500))
        app.touchMove(to: CGPoint(x: 330, y: 500), seconds: 0.1)
        #expect(app.pixel(at: point).red < 0xE0)
        app.touchUp()
        app.settle()
        #expect(app.pixel(at: point).red == 0xFF && app.selectedRows.isEmpty)
    }

    @Test func aButtonInARowIsReportedApartFromTheRow() throws {
        let journal = Journal()
        let app = launch {
            NavigationStack {
                List {
                    NavigationLink(destination: Text("Detail")) {
                        LabeledContent("Row") { Button("Info") { journal.note("info") }.buttonStyle(.borderless) }
                    }
                }
            }
        }
        app.tap("Info")
        #expect(journal.take() == ["info"] && !app.shows("Detail"))
        app.tap(at: CGPoint(x: 150, y: try app.frame("Info").midY))
        #expect(journal.take().isEmpty && app.shows("Detail"))
    }
}
