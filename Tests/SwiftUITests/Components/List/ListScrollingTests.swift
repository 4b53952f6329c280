import SwiftUI
import TestSupport
import Testing

@MainActor
struct ListScrollingTests {
    /// Counts how often it is asked who it is.
    private struct Item: Identifiable {
        nonisolated(unsafe) static var questions = 0
        let number: Int

        var id: Int {
            Self.questions += 1
            return number
        }
    }

    private final class Token {
        nonisolated(unsafe) static var living = 0

        init() { Self.living += 1 }
        deinit { Self.living -= 1 }
    }

    private struct TokenRow: View {
        let number: Int
        let token = Token()

        var body: some View { NavigationLink("Row \(number)", value: number).padding(1).swipeActions {} }
    }

    @Test func nothingIsDoneForEachRowEvenWhenTheOwnerRunsAgain() {
        let items = (0..<200_000).map(Item.init)
        Item.questions = 0
        let app = launch {
            WithState(0) { count in
                Button("Count \(count.wrappedValue)") { count.wrappedValue += 1 }
                List(items) { Text("Row \($0.number) of \(count.wrappedValue)") }
            }
        }
        app.tap("Count 0")
        #expect(app.shows("Row 3 of 1") && Item.questions < 500)
    }

    @Test func rowsScrolledPastAreLetGo() {
        let app = launch { NavigationStack { List(0..<10_000) { TokenRow(number: $0) } } }
        let atFirst = Token.living
        for _ in 0..<3 {
            app.swipe(.up)
        }
        #expect(!app.shows("Row 60") && atFirst > 10 && Token.living <= atFirst + 5)
    }

    @Test func selfSizingRowsNeverMakeTheContentJump() throws {
        let app = launch {
            ScrollViewReader { proxy in
                List(0..<5000) { Text("Row \($0)").frame(height: CGFloat(30 + $0 * 37 % 90)) }
                    .onAppear { proxy.scrollTo(3000, anchor: .top) }
            }
        }
        #expect(try isNear(app.frame("Row 3,000").minY, 59))
        app.touchDown(at: CGPoint(x: 200, y: 100))
        app.touchMove(to: CGPoint(x: 200, y: 120))
        let start = try app.frame("Row 3,000").minY
        for step in 1...20 {
            app.touchMove(to: CGPoint(x: 200, y: 120 + step * 30))
            #expect(try isNear(app.frame("Row 3,000").minY, start + CGFloat(step * 30)))
        }
        app.touchUp()
    }

    @Test(arguments: [100, 50_000])
    func rowsKeepTheirPlaceWhenOthersAreAddedAtEitherEnd(count: Int) throws {
        let app = launch {
            WithState(0..<count) { range in
                let (first, end) = (range.wrappedValue.lowerBound, range.wrappedValue.upperBound)
                List(range.wrappedValue, id: \.self) { Text("Row \($0)") }
                Button("Earlier") { range.wrappedValue = first - 30..<end }
                Button("Later") { range.wrappedValue = first..<end + 30 }
            }
        }
        app.pan(y: -300)
        let frame = try app.frame("Row 12")
        for button in ["Earlier", "Later"] {
            app.tap(button)
            let top = try app.frame("Row 12").minY
            #expect(isNear(top, frame.minY))
        }
    }

    @Test(arguments: [true, false])
    func aRowAfterTheLoopAppearsEachTimeItIsReached(isList: Bool) {
        let journal = Journal()
        let app = launch {
            WithState(12) { count in
                let rows = Group {
                    Text("First").onAppear { journal.note("first") }
                    ForEach(0..<count.wrappedValue, id: \.self) { Text("Row \($0)").frame(height: 100) }
                    Text("Loading").onAppear {
                        journal.note("load")
                        count.wrappedValue += 12
                    }
                }
                if isList { List { rows } } else { ScrollView { LazyVStack { rows } } }
            }
        }
        #expect(journal.take() == ["first"])
        app.scroll(to: "Row 13")
        #expect(journal.take() == ["load"])
        app.scroll(to: "Row 25")
        #expect(journal.take() == ["load"])
    }

    @Test func theLastRowCanBeScrolledClearOfTheKeyboard() throws {
        let app = launch {
            List {
                TextField("Name", text: .constant(""))
                ForEach(0..<14) { Text("Row \($0)") }
            }
            .scrollDismissesKeyboard(.never)
        }
        app.tap("Name")
        app.drag(from: CGPoint(x: 200, y: 450), to: CGPoint(x: 200, y: 70), seconds: 0.2)
        let keyboard = try #require(app.elements(.keyboard).first)
        #expect(try isNear(app.frame("Row 13").maxY, keyboard.frame.minY - 17.67))
    }

    @Test func aReaderFindsRowsByElementOrByTheirOwnName() throws {
        let app = launch {
            ScrollViewReader { proxy in
                List(0..<300) { Text("Row \($0)").id("name \($0)") }
                Button("Far") { withAnimation { proxy.scrollTo(250, anchor: .bottom) } }
                Button("Named") { proxy.scrollTo("name 100", anchor: .top) }
            }
        }
        app.tap("Far")
        #expect(try isNear(app.frame("Row 250").maxY, app.elements(.table)[0].frame.maxY))
        app.tap("Named")
        #expect(try isNear(app.frame("Row 100").minY, 59))
    }

    @Test func pullingRefreshesUntilTheActionReturns() {
        let app = launch {
            WithState(["Old"]) { names in
                List(names.wrappedValue, id: \.self) { Text($0) }.refreshable {
                    try? await Task.sleep(for: .seconds(30))
                    names.wrappedValue.insert("New", at: 0)
                }
            }
        }
        app.drag(from: CGPoint(x: 200, y: 200), to: CGPoint(x: 200, y: 600), seconds: 0.5, settles: false)
        app.wait(2)
        #expect(app.elements(.activityIndicator).count == 1 && app.rows == ["Old"])
        app.wait(30)
        #expect(app.elements(.activityIndicator).isEmpty && app.rows == ["New", "Old"])
    }

    @Test func aPlainListPinsItsHeaders() throws {
        let app = launch {
            List { Section("Letters") { ForEach(0..<60) { Text("Row \($0)") } } }.listStyle(.plain)
        }
        app.pan(y: -200)
        let pinned = try app.frame("Letters")
        app.pan(y: -200)
        #expect(try app.frame("Letters") == pinned && isNear(pinned.minY, 64))
    }

    @Test func aContentMarginReplacesTheStandardOne() throws {
        let app = launch { List { Text("Row") }.contentMargins(.top, 5).contentMargins(.horizontal, 50) }
        let frame = try app.frame("Row")
        #expect(frame == CGRect(x: 50, y: 64, width: 293, height: 44))
    }

    /// SwiftUI has no section index, detail button or prefetching of its own.
    @Test func whatOnlyUIKitHasWorksInARepresentable() throws {
        let journal = Journal()
        let app = launch { Directory(journal: journal) }
        app.touchDown("C")
        app.touchUp()
        app.settle()
        #expect(try isNear(app.frame("C 0").minY, 87, within: 1) && journal.take().contains("prefetch"))
        let button = try #require(app.elements(.button).first { $0.frame.minY > 200 }).frame
        app.tap(at: CGPoint(x: button.midX, y: button.midY))
        #expect(journal.take().contains("detail"))
    }
}

private struct Directory: UIViewControllerRepresentable {
    final class Controller: UITableViewController, UITableViewDataSourcePrefetching {
        let letters = ["A", "B", "C", "D"]
        var journal = Journal()

        override func numberOfSections(in tableView: UITableView) -> Int { letters.count }
        override func sectionIndexTitles(for tableView: UITableView) -> [String]? { letters }
        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 20 }

        override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
            "Under \(letters[section])"
        }

        override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
            let cell = UITableViewCell()
            cell.textLabel?.text = "\(letters[indexPath.section]) \(indexPath.row)"
            cell.accessoryType = .detailButton
            return cell
        }

        override func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath) {
            journal.note("detail")
        }

        func tableView(_ tableView: UITableView, prefetchRowsAt indexPaths: [IndexPath]) { journal.note("prefetch") }
    }

    let journal: Journal

    func makeUIViewController(context: Context) -> Controller {
        let controller = Controller(style: .plain)
        controller.journal = journal
        controller.tableView.prefetchDataSource = controller
        return controller
    }

    func updateUIViewController(_ controller: Controller, context: Context) {}
}
