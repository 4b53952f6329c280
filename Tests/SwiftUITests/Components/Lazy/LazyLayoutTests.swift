import SwiftUI
import TestSupport
import Testing

@MainActor
struct LazyLayoutTests {
    @Test func onlyTheItemsInViewExist() {
        let journal = Journal()
        var shown = Set<Int>()
        let app = launch {
            ScrollView {
                LazyVGrid(columns: [GridItem(), GridItem()]) {
                    ForEach(0..<100_000) { index in
                        let _ = journal.note("body")
                        Block("Item \(index)").frame(height: 100)
                            .onAppear { shown.insert(index) }.onDisappear { shown.remove(index) }
                    }
                }
            }
        }
        #expect(shown == Set(0..<16) && journal.entries.count < 40)
        app.swipe(.up)
        #expect(shown.count <= 20 && shown.allSatisfy { $0 > 10 } && app.shows("Item \((shown.min() ?? 0) + 4)"))
    }

    @Test func columnsAreFixedFlexibleOrAdaptive() throws {
        let columns = [
            GridItem(.fixed(50), spacing: 10), GridItem(.flexible(maximum: 100), spacing: 10),
            GridItem(.adaptive(minimum: 60), spacing: 10),
        ]
        let app = launch {
            LazyVGrid(columns: columns, spacing: 5) { ForEach(0..<7) { Block("\($0)").frame(height: 20) } }
                .frame(width: 370).frame(maxWidth: .infinity, alignment: .leading)
        }
        let frames = try (0..<7).map { try app.frame("\($0)") }
        #expect(frames.map(\.minX) == [0, 60, 170, 240, 310, 0, 60])
        #expect(frames.prefix(3).map(\.width) == [50, 100, 60] && isNear(frames[5].minY - frames[0].minY, 25))
    }

    @Test func aHorizontalGridIsAsTallAsItsRows() throws {
        let app = launch {
            ScrollView {
                ScrollView(.horizontal) {
                    LazyHGrid(rows: [GridItem(.fixed(40)), GridItem(.fixed(60))]) {
                        ForEach(0..<100_000) { Block("Item \($0)").frame(width: 100) }
                    }
                }
                Block("After").frame(height: 10)
            }
        }
        #expect(try app.frame("Item 3") == CGRect(x: 108, y: 107, width: 100, height: 60))
        #expect(try app.frame("After").minY == 175)
    }

    @Test func itemsOfUnknownSizeNeverMakeTheContentJump() throws {
        let app = launch {
            ScrollViewReader { proxy in
                ScrollView {
                    LazyVStack { ForEach(0..<100_000) { Block("Row \($0)").frame(height: CGFloat(30 + $0 * 37 % 90)) } }
                }
                .onAppear { proxy.scrollTo(70_000, anchor: .top) }
            }
        }
        #expect(try isNear(app.frame("Row 70000").minY, 59))
        app.touchDown(at: CGPoint(x: 200, y: 100))
        app.touchMove(to: CGPoint(x: 200, y: 120))
        let start = try app.frame("Row 70000").minY
        for step in 1...20 {
            app.touchMove(to: CGPoint(x: 200, y: 120 + step * 30))
            #expect(try isNear(app.frame("Row 70000").minY, start + CGFloat(step * 30)))
        }
        app.touchUp()
    }

    @Test func aChatStartsAtItsEndAndKeepsItsPlaceAsItGrows() throws {
        let app = launch {
            WithState(0..<500) { range in
                ScrollView {
                    LazyVStack(spacing: 4) {
                        ForEach(range.wrappedValue, id: \.self) {
                            Block("Row \($0)").frame(height: CGFloat(40 + abs($0) % 7 * 9))
                        }
                    }
                }
                .defaultScrollAnchor(.bottom)
                .overlay { Button("Earlier") { range.wrappedValue = -100..<500 } }
            }
        }
        #expect(try isNear(app.frame("Row 499").maxY, 818))
        app.pan(from: CGPoint(x: 50, y: 200), y: 300)
        let top = try app.frame("Row 490").minY
        app.tap("Earlier")
        #expect(try isNear(app.frame("Row 490").minY, top))
    }

    @Test func theViewportStaysFilledAsTheContentShrinksEmptiesAndGrows() throws {
        let app = launch {
            WithState([500, 12, 0, 40]) { counts in
                ScrollView {
                    LazyVStack(spacing: 0) {
                        ForEach(0..<counts.wrappedValue[0], id: \.self) { Block("Row \($0)").frame(height: 100) }
                    }
                }
                .overlay { Button("Next") { withAnimation { counts.wrappedValue.removeFirst(1) } } }
            }
        }
        app.swipe(.up)
        app.swipe(.up)
        app.tap("Next")
        #expect(try isNear(app.frame("Row 11").maxY, 818) && app.shows("Row 5"))
        app.tap("Next")
        #expect(!app.labels.contains { $0.hasPrefix("Row") })
        app.tap("Next")
        #expect(try isNear(app.frame("Row 0").minY, 59) && app.shows("Row 7"))
    }

    @Test func aChatCanScrollToTheMessageThatItHasJustAdded() throws {
        let app = launch {
            WithState(100) { count in
                ScrollViewReader { proxy in
                    ScrollView {
                        LazyVStack {
                            ForEach(0..<count.wrappedValue, id: \.self) {
                                Block("Row \($0)").frame(height: CGFloat(40 + $0 % 5 * 20))
                            }
                        }
                    }
                    .overlay {
                        Button("Send") {
                            count.wrappedValue += 1
                            withAnimation { proxy.scrollTo(count.wrappedValue - 1, anchor: .bottom) }
                        }
                    }
                }
            }
        }
        for row in 100...101 {
            app.tap("Send")
            #expect(try isNear(app.frame("Row \(row)").maxY, 818))
        }
    }

    @Test func aGridInAListsRowIsAsTallAsAllItsLines() {
        let app = launch {
            List {
                LazyVGrid(columns: [GridItem(), GridItem()], spacing: 10) {
                    ForEach(0..<5) { _ in Color.red.frame(height: 50) }
                }
            }
        }
        #expect(app.elements(.cell).map { $0.frame.height.rounded() } == [182])
    }

    @Test func headersArePinnedUntilTheNextPushesThemOff() throws {
        let app = launch {
            ScrollView {
                LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
                    ForEach(0..<9) { section in
                        Section {
                            ForEach(0..<3) { _ in Color.blue.frame(height: 100) }
                        } header: {
                            Block("Header \(section)").frame(height: 40)
                        }
                    }
                }
            }
        }
        app.pan(y: -200)
        #expect(try isNear(app.frame("Header 0").minY, 59))
        app.pan(y: -120)
        #expect(try isNear(app.frame("Header 0").maxY, app.frame("Header 1").minY) && app.frame("Header 0").minY < 45)
    }

    @Test func aGridInsideAStackIsLazyTooAndItemsKeepTheirState() {
        let journal = Journal()
        let app = launch {
            ScrollView {
                LazyVStack {
                    Text("Title")
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: 150))]) {
                        ForEach(0..<300) { index in
                            Counter(name: "Item \(index)").frame(height: 80).onAppear { journal.note("appear") }
                        }
                    }
                }
            }
        }
        #expect(journal.entries.count < 25)
        app.tap("Item 0 0")
        app.scroll(to: "Item 30 0")
        app.scroll(to: "Item 0 1")
        app.rotate(.landscape)
        #expect(app.shows("Item 0 1") && app.shows("Item 11 0"))
    }
}
