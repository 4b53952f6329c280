import SwiftUI
import TestSupport
import Testing

@MainActor
struct NavigationTests {
    struct Closer: View {
        @Environment(\.dismiss) private var dismiss
        var body: some View { Button("Close") { dismiss() } }
    }

    @Observable
    final class Route {
        var path: [Int] = []
    }

    @Test func aLinkPushesAndTheRootKeepsItsState() {
        let journal = Journal()
        let app = launch {
            NavigationStack {
                VStack {
                    Counter(name: "Root")
                    NavigationLink("Open") { Counter(name: "Detail").navigationTitle("Detail") }
                }
                .navigationTitle("Home")
                .onAppear { journal.note("appear") }
                .onDisappear { journal.note("disappear") }
            }
        }
        app.tap("Root 0")
        app.tap("Open")
        app.tap("Detail 0")
        app.tap("Home")
        #expect(app.shows("Root 1"))
        #expect(journal.entries == ["appear", "disappear", "appear"])
        app.tap("Open")
        #expect(app.shows("Detail 0"))
    }

    @Test func thePathAndTheStackFollowEachOther() {
        let route = Route()
        let app = launch {
            NavigationStack(path: Bindable(route).path) {
                NavigationLink("First", value: 1).navigationTitle("Home")
                    .navigationDestination(for: Int.self) { number in
                        VStack {
                            NavigationLink("Next", value: number + 1)
                            Closer()
                        }
                        .navigationTitle("Page \(number)")
                    }
            }
        }
        app.tap("First")
        app.tap("Next")
        #expect(route.path == [1, 2] && app.shows("Page 2"))
        app.drag(from: CGPoint(x: 3, y: 400), to: CGPoint(x: 350, y: 400))
        #expect(route.path == [1])
        route.path = [7, 8, 9]
        app.settle()
        app.tap("Close")
        #expect(route.path == [7, 8] && app.shows("Page 8"))
        route.path = []
        app.settle()
        #expect(app.shows("First"))
    }

    @Test func aPresentedDestinationFollowsItsBindingAndItsInputs() {
        let app = launch {
            NavigationStack {
                WithState((isShown: false, count: 0)) { state in
                    Button("Shown \(String(state.wrappedValue.isShown))") { state.wrappedValue.isShown = true }
                        .navigationDestination(isPresented: state.isShown) {
                            Button("Count \(state.wrappedValue.count)") { state.wrappedValue.count += 1 }
                        }
                }
            }
        }
        app.tap("Shown false")
        app.tap("Count 0")
        #expect(app.shows("Count 1"))
        app.tap("Back")
        #expect(app.shows("Shown false"))
    }

    @Test func aValueWithNoDestinationIsReported() {
        let app = launch { NavigationStack { NavigationLink("Nowhere", value: 1) } }
        let warnings = Log.capture { app.tap("Nowhere") }
        #expect(warnings.contains { $0.contains("navigationDestination") && $0.contains("Int") })
        #expect(app.shows("Nowhere"))
    }

    @Test func toolbarItemsStandInTheirBarsAndStayLive() throws {
        let app = launch {
            NavigationStack {
                Text("Body").toolbar {
                    ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
                    ToolbarItem { Counter(name: "Top") }
                    ToolbarItem(placement: .bottomBar) { Counter(name: "Bottom") }
                }
            }
        }
        app.tap("Top 0")
        app.tap("Bottom 0")
        #expect(try isNear(app.frame("Cancel").minX, 16, within: 1))
        #expect(try isNear(app.frame("Top 1").maxX, 377, within: 1) && app.frame("Top 1").maxY < 98)
        #expect(try app.frame("Bottom 1").minY > 760)
    }

    @Test func aSheetClosesByActionOrDragAndTellsItsOwner() {
        let journal = Journal()
        let app = launch {
            WithState(false) { isShown in
                Button("Open") { isShown.wrappedValue = true }
                    .sheet(
                        isPresented: isShown, onDismiss: { journal.note("\(isShown.wrappedValue)") },
                        content: { Closer() })
            }
        }
        app.tap("Open")
        #expect(!app.shows("Open"))
        app.tap("Close")
        app.tap("Open")
        app.drag(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 200, y: 800))
        #expect(journal.entries == ["false", "false"] && app.shows("Open"))
    }

    @Test func anAlertRunsItsActionAndGainsCancelWhenDestructive() {
        let journal = Journal()
        let app = launch {
            WithState(false) { isShown in
                Button("Ask") { isShown.wrappedValue = true }
                    .alert("Delete?", isPresented: isShown) {
                        Button("Delete", role: .destructive) { journal.note("deleted") }
                    } message: {
                        Text("It cannot be undone.")
                    }
            }
        }
        app.tap("Ask")
        #expect(app.shows("It cannot be undone."))
        app.tap("Cancel")
        app.tap("Ask")
        app.tap("Delete")
        #expect(journal.entries == ["deleted"] && app.elements(.alert).isEmpty)
    }

    @Test func oneAlertFollowsAnother() {
        let app = launch {
            WithState((first: true, second: false)) { state in
                Text("Body")
                    .alert("First", isPresented: state.first) { Button("Go On") { state.wrappedValue.second = true } }
                    .alert("Second", isPresented: state.second) {}
            }
        }
        app.tap("Go On")
        #expect(app.shows("Second"))
        app.tap("OK")
        #expect(app.shows("Body"))
    }
}
