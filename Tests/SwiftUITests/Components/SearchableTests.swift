import SwiftUI
import TestSupport
import Testing

struct FruitList: View {
    let text: String
    var longest = Int.max

    var body: some View {
        let all = ["Apple", "Apricot", "Banana"] + (1...30).map { "Melon \($0)" }
        List(all.filter { $0.hasPrefix(text) && $0.count <= longest }, id: \.self) { fruit in
            NavigationLink(fruit) { Text("About \(fruit)") }
        }
        .navigationTitle("Fruit")
    }
}

private struct SearchStatus: View {
    @Environment(\.isSearching) private var isSearching
    @Environment(\.dismissSearch) private var dismissSearch

    var body: some View { Button(isSearching ? "Stop" : "Idle") { dismissSearch() } }
}

extension Harness {
    fileprivate var fieldTop: CGFloat? { elements(.searchField).first?.frame.minY.rounded() }
}

@MainActor struct SearchableTests {
    private func search(_ placement: SearchFieldPlacement) -> Harness {
        launch {
            WithState("") { text in
                NavigationStack {
                    FruitList(text: text.wrappedValue).searchable(text: text, placement: placement, prompt: "Find")
                }
            }
        }
    }

    @Test func fieldIsPinnedOrCollapsedUntilADownwardSwipe() {
        var harness = search(.navigationBarDrawer(displayMode: .always))
        #expect(harness.fieldTop == 151)
        harness.swipe(.up)
        #expect(harness.fieldTop == 99)

        harness = search(.navigationBarDrawer)
        #expect(harness.fieldTop == nil)
        harness.swipe(.down)
        #expect(harness.fieldTop == 151)

        harness = search(.automatic)
        #expect(harness.fieldTop == 151)
        harness.swipe(.up)
        #expect(harness.fieldTop == nil)
    }

    @Test func clearEmptiesTheTextAndCancelEndsTheSearch() {
        let harness = search(.automatic)
        harness.tap("Find")
        #expect(!harness.shows("Fruit") && !harness.shows("Clear text") && harness.fieldTop == 61)
        harness.type("B")
        #expect(harness.rows == ["Banana"])
        harness.tap("Clear text")
        harness.type("Ap")
        #expect(harness.rows == ["Apple", "Apricot"])
        harness.tap("Cancel")
        #expect(harness.shows("Fruit") && harness.shows("Banana") && harness.fieldTop == 151)
        #expect(harness.elements(.keyboard).isEmpty)
    }

    @Test func suggestionsShowOnFocusAndOneTapPicks() {
        let journal = Journal()
        let harness = launch {
            WithState("") { text in
                NavigationStack { FruitList(text: text.wrappedValue) }
                    .searchable(text: text)
                    .searchSuggestions { if text.wrappedValue.isEmpty { Text("Stone fruit").searchCompletion("Apr") } }
                    .onSubmit(of: .search) { journal.note(text.wrappedValue) }
            }
        }
        harness.tap("Search")
        #expect(harness.rows == ["Stone fruit"])
        harness.type("B")
        #expect(harness.rows == ["Banana"])
        harness.key(.backspace)
        harness.tap("Stone fruit")
        #expect(harness.rows == ["Apricot"] && journal.take() == ["Apr"])
        harness.tap("Apricot")
        #expect(harness.shows("About Apricot") && harness.fieldTop == nil)
    }

    @Test func scopeNarrowsTheSearch() {
        let harness = launch {
            WithState((text: "", longest: 99)) { query in
                NavigationStack {
                    FruitList(text: query.wrappedValue.text, longest: query.wrappedValue.longest)
                        .searchScopes(query.longest) {
                            Text("All").tag(99)
                            Text("Short").tag(5)
                        }
                        .searchable(text: query.text)
                }
            }
        }
        #expect(!harness.shows("Short"))
        harness.tap("Search")
        harness.type("A")
        harness.tap("Short")
        #expect(harness.rows == ["Apple"])
    }

    @Test func contentKnowsOfTheSearchAndCanEndIt() {
        let harness = launch {
            WithState(false) { isPresented in
                NavigationStack {
                    VStack {
                        SearchStatus()
                        Button("Open \(isPresented.wrappedValue ? 1 : 0)") { isPresented.wrappedValue = true }
                    }
                    .searchable(text: .constant(""), isPresented: isPresented)
                }
            }
        }
        #expect(harness.fieldTop != nil && harness.shows("Idle"))
        harness.tap("Open 0")
        #expect(harness.elements(.keyboard).count == 1)
        harness.tap("Stop")
        #expect(harness.shows("Idle") && harness.shows("Open 0") && !harness.shows("Cancel"))
    }
}
