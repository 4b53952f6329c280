import SwiftUI
import TestSupport
import Testing

@MainActor
struct TabViewTests {
    enum Place: String, CaseIterable {
        case home, mail, news
    }

    @Observable
    final class Model {
        var place = Place.mail
        var unread = 2
        var names = ["A", "B"]
    }

    let model = Model()
    let journal = Journal()
    let barCorner = CGPoint(x: 20, y: 840)

    @Test func linesUpWithIOS() {
        let app = launch {
            TabView {
                Text("Body").tabItem { Label("Car", systemImage: "car") }.badge(2)
                Text("Body").badge("Late").tabItem { Label("Bus", systemImage: "bus") }
                Text("Body").tabItem { Label("Train", systemImage: "tram") }
                Text("Body").tabItem { Label("Airplane", systemImage: "airplane") }
            }
            .tint(.purple)
        }
        #expect(app.elements(.tabBar).map(\.frame) == [CGRect(x: 0, y: 769, width: 393, height: 83)])
        // Measured on iOS 16: the badges above the icons, and the longest title.
        let two = app.ink(in: CGRect(x: 0, y: 770, width: 98, height: 32))
        let late = app.ink(in: CGRect(x: 100, y: 770, width: 98, height: 32))
        let title = app.ink(in: CGRect(x: 296, y: 804, width: 96, height: 16))
        #expect(isNear(two.maxX, 78.67, within: 1) && isNear(two.minY, 772, within: 1))
        #expect(isNear(late.maxX, 583.0 / 3, within: 1.001) && isNear(late.minY, 772, within: 1))
        #expect(isNear(title.midX, 344, within: 1) && isNear(title.minY, 807, within: 1))
    }

    @Test func symbolsAreFilledAndTheSelectedOneIsTinted() {
        let app = launch {
            TabView {
                Text("Body").tabItem { Label("One", systemImage: "circle") }
                Text("Body").tabItem {
                    Image(systemName: "circle")
                    Text("Two")
                }
            }
            .tint(Color(red: 1, green: 0, blue: 0))
        }
        let (first, second) = (CGPoint(x: 98, y: 788), CGPoint(x: 295, y: 788))
        #expect(app.pixel(at: first).green == 0 && app.pixel(at: second).red < 200)
        app.tap("Two")
        #expect(app.pixel(at: second).green == 0 && app.pixel(at: first).red < 200)
    }

    @Test func keepsItsHeightAndPutsIconsBesideTitlesWhereItIsWide() throws {
        let app = launch { TabView { Text("Body").tabItem { Label("Only", systemImage: "circle") } } }
        let height = try app.frame("Only").height
        app.rotate(.landscape)
        let frame = try app.frame("Only")
        let ink = app.ink(in: frame)
        #expect(frame.height == height && ink.width > 2 * ink.height)
    }

    @Test func theSelectionAndTheBarFollowEachOther() {
        let app = launch {
            TabView(selection: Bindable(model).place) {
                ForEach(Place.allCases, id: \.self) { place in
                    Text("In \(place.rawValue)").tabItem { Text(place.rawValue) }
                }
            }
        }
        #expect(app.shows("In mail") && !app.shows("In home"))
        app.tap("news")
        #expect(model.place == .news && app.shows("In news"))
        model.place = .home
        app.settle()
        #expect(app.selectedTab == "home" && app.shows("In home"))
    }

    @Test func aTabIsMadeWhenItFirstShows() {
        struct Page: View {
            let name: String
            let journal: Journal
            var body: some View {
                journal.note(name)
                return NavigationStack { NavigationLink("Open \(name)") { Text("Deep") } }
            }
        }
        let app = launch {
            TabView(selection: Bindable(model).place) {
                Tab("Home", systemImage: "house", value: .home) { Page(name: "home", journal: journal) }
                Tab("Mail", systemImage: "envelope", value: .mail) { Page(name: "mail", journal: journal) }.badge(3)
                ForEach([Place.news], id: \.self) { place in
                    Tab("News", systemImage: "book", value: place) { Page(name: "news", journal: journal) }
                }
            }
        }
        #expect(Set(journal.take()) == ["mail"])
        app.tap("News")
        #expect(model.place == .news && !journal.entries.contains("home"))
        app.tap("Open news")
        app.tap("News")
        #expect(app.shows("Open news"))
    }

    @Test func onlyTheSelectedTabAppears() {
        let app = launch {
            WithState(0) { _ in
                TabView {
                    ForEach(model.names, id: \.self) { name in
                        Counter(name: name).tabItem { Text(name) }
                            .onAppear { journal.note("+\(name)") }.onDisappear { journal.note("-\(name)") }
                    }
                }
            }
        }
        #expect(journal.take() == ["+A"])
        app.tap("B")
        #expect(Set(journal.take()) == ["-A", "+B"])
        app.tap("B 0")
        model.names = ["C", "B", "A"]
        app.settle()
        #expect(journal.take().isEmpty && app.selectedTab == "B" && app.shows("B 1") && app.shows("C"))
    }

    @Test func badgesAndTitlesFollowStateInTabsThatDoNotShow() throws {
        struct Inbox: View {
            let model: Model
            var body: some View { Text("Body").badge(model.unread).tabItem { Text(model.names[0]) } }
        }
        let app = launch {
            TabView {
                Button("Read") { model.unread -= 1 }.tabItem { Text("Home") }
                Inbox(model: model)
            }
        }
        app.tap("Read")
        #expect(try app.element("A").value?.contains("1") == true)
        app.tap("Read")
        model.names = ["Z"]
        app.settle()
        #expect(try app.element("Z").value == nil)
    }

    @Test func tabsThatDoNotFitAreUnderMore() {
        let app = launch {
            WithState(1) { selection in
                TabView(selection: selection) {
                    ForEach(1..<8) { number in
                        Text("Page \(number), chosen \(selection.wrappedValue)").tabItem { Text("Tab \(number)") }
                            .tag(number)
                    }
                }
            }
        }
        #expect(app.shows("Tab 4") && !app.shows("Tab 5"))
        app.tap("More")
        app.tap("Tab 6")
        #expect(app.shows("Page 6, chosen 6") && app.selectedTab == "More")
    }

    @Test func aTabKeepsItsStackUntilItIsTappedAgain() throws {
        let app = launch {
            TabView {
                NavigationStack {
                    GreenScroll().toolbar { NavigationLink("Open") { Counter(name: "Deep") } }
                }
                .tabItem { Text("One") }
                Text("Other").tabItem { Text("Two") }
            }
        }
        let top = try app.frame("Top").minY
        app.swipe(.up)
        app.tap("Open")
        app.tap("Deep 0")
        app.tap("Two")
        app.tap("One")
        #expect(app.shows("Deep 1"))
        app.tap("One")
        #expect(app.shows("Open") && !app.shows("Top"))
        app.tap("One")
        #expect(try isNear(app.frame("Top").minY, top))
    }

    @Test func aModalCoversTheBarAndATabViewInItChangesOnlyItself() {
        let app = launch {
            TabView {
                WithState(false) { isShown in
                    Button("Open") { isShown.wrappedValue = true }.sheet(isPresented: isShown) {
                        TabView {
                            Tab("Left", systemImage: "star") { Text("In left") }
                            Tab("Right", systemImage: "star") { Button("Close") { isShown.wrappedValue = false } }
                        }
                    }
                }
                .tabItem { Text("One") }
                Text("Other").tabItem { Text("Two") }
            }
        }
        app.tap("Open")
        #expect(!app.shows("One"))
        app.tap("Right")
        app.tap("Close")
        #expect(app.selectedTab == "One")
    }

    @Test func theMaterialFollowsTheSelectedTabsContent() {
        let app = launch {
            TabView {
                NavigationStack { GreenScroll() }.tabItem { Text("Long") }
                Color(red: 0, green: 1, blue: 0).ignoresSafeArea().tabItem { Text("Still") }
            }
        }
        #expect(app.showsGreenThroughMaterial(at: barCorner))
        app.tap("Still")
        #expect(app.pixel(at: barCorner).red == 0)
    }

    @Test func aScreenCanHideTheBarAndATabCanPaintIt() {
        let app = launch {
            TabView {
                NavigationStack {
                    NavigationLink("Open") { Text("Deep").toolbar(.hidden, for: .tabBar) }
                }
                .tabItem { Text("One") }
                Text("Other").tabItem { Text("Two") }
                    .toolbarBackground(Color(red: 0, green: 0, blue: 1), for: .tabBar)
                    .toolbarBackground(.visible, for: .tabBar)
            }
        }
        app.tap("Open")
        #expect(app.elements(.tabBar).isEmpty)
        app.tap("Back")
        #expect(app.pixel(at: barCorner).red == 255)
        app.tap("Two")
        #expect(app.pixel(at: barCorner).red == 0)
    }

    @Test func aStackAroundTheTabsShowsTheSelectedOnesTitle() {
        let app = launch {
            NavigationStack {
                TabView {
                    Text("Body").navigationTitle("First").tabItem { Text("One") }
                    Text("Body").navigationTitle("Second").tabItem { Text("Two") }
                }
            }
        }
        #expect(app.navigationBar?.title == "First")
        app.tap("Two")
        #expect(app.navigationBar?.title == "Second")
    }

    @Test func theKeyboardCoversTheBar() throws {
        let app = launch {
            TabView {
                TextField("Name", text: .constant("")).frame(maxHeight: .infinity, alignment: .bottom).tabItem {
                    Text("One")
                }
            }
        }
        let bar = try #require(app.elements(.tabBar).first).frame
        app.tap("Name")
        let keyboard = try #require(app.elements(.keyboard).first).frame
        #expect(keyboard.contains(bar) && !app.shows("One"))
        #expect(try isNear(app.frame("Name").maxY, keyboard.minY, within: 1))
    }

    @Test func tabsCanBeConditionalAndComposed() {
        struct Pair: TabContent {
            var body: some TabContent<Place> {
                Tab("Home", systemImage: "house", value: .home) { Text("In home") }
                Tab("Mail", systemImage: "envelope", value: .mail) { Counter(name: "Mail") }
            }
        }
        let app = launch {
            WithState(0) { _ in
                TabView(selection: Bindable(model).place) {
                    Pair()
                    if model.unread > 0 { Tab("News", systemImage: "book", value: .news) { Text("In news") } }
                }
            }
        }
        app.tap("Mail 0")
        app.tap("News")
        model.unread = 0
        app.settle()
        #expect(!app.shows("News") && app.shows("In home"))
        app.tap("Mail")
        #expect(app.shows("Mail 1") && model.place == .mail)
    }

    @Test func aTabWhoseViewIsReplacedStaysSelectedAndItsNewStackWorks() {
        let app = launch {
            TabView {
                Text("Other").tabItem { Text("One") }
                WithState(false) { isIn in
                    if isIn.wrappedValue {
                        NavigationStack { NavigationLink("Open") { Text("Deep") } }
                    } else {
                        Button("Sign In") { isIn.wrappedValue = true }
                    }
                }
                .tabItem { Text("Two") }
            }
        }
        app.tap("Two")
        app.tap("Sign In")
        app.tap("Open")
        #expect(app.shows("Deep"))
        app.tap("Two")
        #expect(app.shows("Open"))
    }

    @Test func aTabViewThatIsDismissedIsReleased() {
        weak var tabs: UIViewController?
        let app = launch {
            WithState(true) { isShown in
                Text("Behind").sheet(isPresented: isShown) {
                    TabView {
                        NavigationStack {
                            Button("Close") { isShown.wrappedValue = false }
                                .background(StackAccess { tabs = $0.tabBarController })
                        }
                        .tabItem { Text("One") }
                    }
                }
            }
        }
        #expect(tabs != nil)
        app.tap("Close")
        #expect(tabs == nil)
    }

    @Test func aLabelCanKeepItsSymbolOpen() {
        let app = launch {
            TabView {
                Text("Body").tabItem { Label("One", systemImage: "circle").environment(\.symbolVariants, .none) }
            }
        }
        #expect(app.pixel(at: CGPoint(x: 196, y: 788)).red == 255)
        #expect(app.ink(in: CGRect(x: 150, y: 771, width: 90, height: 32)).width > 20)
    }
}
