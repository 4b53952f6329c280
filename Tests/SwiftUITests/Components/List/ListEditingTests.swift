import SwiftUI
import TestSupport
import Testing

@MainActor
struct ListEditingTests {
    private func editable(moves: Bool = true) -> Harness {
        launch {
            WithState(["a", "b", "c", "d"]) { names in
                NavigationStack {
                    List {
                        Text("First")
                        ForEach(names.wrappedValue, id: \.self) {
                            Text($0).deleteDisabled($0 == "d").moveDisabled($0 == "d")
                        }
                        .onDelete { names.wrappedValue.remove(atOffsets: $0) }
                        .onMove { if moves { names.wrappedValue.move(fromOffsets: $0, toOffset: $1) } }
                    }
                    .toolbar { EditButton() }
                }
            }
        }
    }

    private func move(_ name: String, by distance: CGFloat, in app: Harness) throws {
        let handle = try app.frame("Reorder \(name)")
        app.touchDown("Reorder \(name)")
        app.wait(0.6)
        app.touchMove(to: CGPoint(x: handle.midX, y: handle.midY + distance), seconds: 0.4)
        app.touchUp()
        app.settle()
    }

    @Test func editModeDeletesTheRowsThatAllowIt() throws {
        let app = editable()
        try app.slide("d", by: -120)
        #expect(!app.shows("Delete"))
        app.tap("Edit")
        #expect(!app.shows("Delete d") && !app.shows("Reorder d") && !app.shows("Delete First"))
        app.tap("Delete b")
        app.tap("Delete")
        app.tap("Done")
        #expect(app.rows == ["First", "a", "c", "d"] && !app.shows("Delete a"))
    }

    @Test func aRowMovesAmongThoseOfItsLoop() throws {
        let app = editable()
        app.tap("Edit")
        try move("a", by: 88, in: app)
        #expect(app.rows == ["First", "b", "c", "a", "d"])
        try move("c", by: -100, in: app)
        #expect(app.rows == ["First", "c", "b", "a", "d"])
    }

    @Test func aMoveThatTheAppIgnoresIsUndone() throws {
        let app = editable(moves: false)
        app.tap("Edit")
        try move("a", by: 88, in: app)
        #expect(app.rows == ["First", "a", "b", "c", "d"])
    }

    @Test func theAppCanSupplyTheEditMode() {
        let app = launch {
            List { ForEach(0..<2) { Text("Row \($0)") }.onDelete { _ in } }.environment(\.editMode, .constant(.active))
        }
        #expect(app.shows("Delete Row 1"))
    }

    @Test func swipeActionsHaveEdgesRolesAndTints() throws {
        let journal = Journal()
        let app = launch {
            WithState(["a", "b", "c"]) { names in
                List(names.wrappedValue, id: \.self) { name in
                    Text(name)
                        .swipeActions {
                            Button("Bin", role: .destructive) { names.wrappedValue.removeAll { $0 == name } }
                        }
                        .swipeActions { Button("Flag") { journal.note("flag \(name)") }.tint(.green) }
                        .swipeActions(edge: .leading, allowsFullSwipe: false) {
                            Button("Pin", systemImage: "pin") { journal.note("pin \(name)") }
                        }
                }
            }
        }
        try app.slide("b", by: -170)
        let (bin, flag) = (try app.frame("Bin"), try app.frame("Flag"))
        #expect(flag.maxX <= bin.minX + 1)
        #expect(app.pixel(at: CGPoint(x: bin.minX + 3, y: bin.midY)).red == 0xFF)
        #expect(app.pixel(at: CGPoint(x: flag.minX + 3, y: flag.midY)).green == 0xC7)
        app.tap("Flag")
        try app.slide("c", by: 320)
        #expect(journal.take() == ["flag b"])
        app.tap("Pin")
        #expect(journal.take() == ["pin c"])
        try app.slide("a", by: -320)
        #expect(app.rows == ["b", "c"])
    }

    @Test func anAnimatedChangeSlidesTheRows() throws {
        let app = launch {
            WithState(["a"]) { names in
                List(names.wrappedValue, id: \.self) { Text($0) }
                Button("Add") { withAnimation { names.wrappedValue.insert("new", at: 0) } }
            }
        }
        let top = try app.frame("a").minY
        let area = CGRect(x: 30, y: top + 44, width: 100, height: 40)
        app.tap("Add", settles: false)
        app.wait(0.12)
        let card = app.pixel(at: CGPoint(x: 200, y: area.maxY))
        app.settle()
        #expect(card.red != 0xFF && app.pixel(at: CGPoint(x: 200, y: area.maxY)).red == 0xFF)
        #expect(app.rows == ["new", "a"])
    }
}
