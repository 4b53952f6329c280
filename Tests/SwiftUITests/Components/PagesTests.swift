import SwiftUI
import TestSupport
import Testing

@MainActor
struct PagesTests {
    private func pages(_ harness: Harness) -> [String] { harness.labels.filter { $0.hasPrefix("Page") } }

    @Test func swipesAndThePageControlChangeTheSelection() throws {
        let journal = Journal()
        let harness = launch {
            WithState("a") { selection in
                VStack {
                    Button("Last, not \(selection.wrappedValue)") { withAnimation { selection.wrappedValue = "d" } }
                    TabView(selection: selection) {
                        ForEach(["a", "b", "c", "d"], id: \.self) { name in
                            Text("Page \(name)").onAppear { journal.note(name) }
                        }
                    }
                    .tabViewStyle(.page)
                }
            }
        }
        #expect(pages(harness) == ["Page a"] && journal.take() == ["a"])
        harness.swipe(.left)
        #expect(pages(harness) == ["Page b"] && harness.shows("Last, not b") && journal.take() == ["b"])
        let control = try #require(harness.elements(.pageControl).first)
        #expect(
            control.value == "page 2 of 4" && isNear(harness.window.bounds.maxY - control.frame.maxY, 49, within: 1))
        harness.tap(at: CGPoint(x: control.frame.minX + 5, y: control.frame.midY))
        harness.tap("Last, not a")
        #expect(pages(harness) == ["Page d"] && journal.take() == ["a", "d"])
        #expect(harness.elements(.pageControl).first?.value == "page 4 of 4")
    }

    @Test func pagesKeepTheirStateWithoutASelection() {
        let harness = launch {
            TabView {
                Counter(name: "Page one")
                Counter(name: "Page two")
            }
            .tabViewStyle(.page(indexDisplayMode: .never))
        }
        harness.tap("Page one 0")
        harness.swipe(.left)
        #expect(pages(harness) == ["Page two 0"] && harness.elements(.pageControl).isEmpty)
        harness.swipe(.right)
        #expect(pages(harness) == ["Page one 1"])
    }

    @Test func pagesCanBeRemovedDownToNoneAndComeBack() {
        let harness = launch {
            WithState(2) { count in
                VStack {
                    Button("Change") { count.wrappedValue = (count.wrappedValue + 2) % 3 }
                    TabView { ForEach(0..<count.wrappedValue, id: \.self) { Text("Page \($0)") } }.tabViewStyle(.page)
                }
            }
        }
        harness.swipe(.left)
        let seen = (0..<3).map { _ in
            harness.tap("Change")
            return pages(harness) + harness.elements(.pageControl).compactMap(\.value)
        }
        #expect(seen == [["Page 0"], [], ["Page 1", "page 2 of 2"]])
    }

    @Test(arguments: [true, false]) func theIndexViewStyleGivesABackground(isShown: Bool) throws {
        let harness = launch {
            TabView {
                Text("Page 1")
                Text("Page 2")
            }
            .tabViewStyle(.page)
            .indexViewStyle(.page(backgroundDisplayMode: isShown ? .always : .never))
        }
        let frame = try #require(harness.elements(.pageControl).first).frame
        #expect((harness.pixel(at: CGPoint(x: frame.midX, y: frame.minY + 3)).red < 250) == isShown)
    }
}
