import SwiftUI
import TestSupport
import Testing

@MainActor
struct NavigationBarTests {
    struct TwoScreens: View {
        var first = "Home"
        var second = "Detail"

        var body: some View {
            NavigationStack {
                NavigationLink("Open") { Text("Second").navigationTitle(second).toolbarTitleDisplayMode(.inline) }
                    .navigationTitle(first)
            }
        }
    }

    let behindStatusBar = CGPoint(x: 20, y: 20)

    @Test func theLargeTitleCollapsesAndTheMaterialComesAsContentScrollsUnder() {
        let app = launch { NavigationStack { GreenScroll().navigationTitle("Title") } }
        #expect(app.navigationBar?.isLargeTitle == true && app.pixel(at: behindStatusBar).red == 255)
        app.swipe(.up)
        #expect(app.navigationBar?.isLargeTitle == false && app.showsGreenThroughMaterial(at: behindStatusBar))
        app.tap(at: CGPoint(x: 110, y: 25))
        #expect(app.navigationBar?.isLargeTitle == true && app.pixel(at: behindStatusBar).red == 255)
    }

    @Test func aScrolledListKeepsItsMaterialThroughAPush() {
        let app = launch {
            NavigationStack {
                List(0..<60) { Text("Row \($0)").listRowBackground(Color(red: 0, green: 1, blue: 0)) }
                    .listStyle(.plain).toolbar { NavigationLink("Open") { Text("Second") } }
            }
        }
        app.swipe(.up)
        app.tap("Open", settles: false)
        app.wait(0.08)
        #expect(app.showsGreenThroughMaterial(at: CGPoint(x: 4, y: 20)))
    }

    @Test func onlyAnExplicitInlineTitlePassesToLaterScreens() {
        let app = launch {
            NavigationStack {
                NavigationLink("Open") {
                    NavigationLink("Inline") {
                        NavigationLink("Last") { Text("Body").navigationTitle("Third") }
                            .navigationTitle("Second").toolbarTitleDisplayMode(.inline)
                    }
                    .navigationTitle("First")
                }
            }
        }
        app.tap("Open")
        #expect(app.navigationBar?.isLargeTitle == true)
        app.tap("Inline")
        app.tap("Last")
        #expect(app.navigationBar?.title == "Third" && app.navigationBar?.isLargeTitle == false)
    }

    @Test func aDragFromTheEdgeFollowsTheFingerAndCanBeAbandoned() {
        let app = launch { TwoScreens() }
        app.tap("Open")
        let line = CGRect(x: 130, y: 440, width: 260, height: 40)
        let start = app.ink(in: line).minX
        app.touchDown(at: CGPoint(x: 3, y: 400))
        app.touchMove(to: CGPoint(x: 103, y: 400), seconds: 0.4)
        app.wait(0.3)
        let moved = app.ink(in: line).minX
        #expect(isNear(moved - start, 100, within: 15))
        app.touchUp()
        app.settle()
        #expect(app.ink(in: line).minX == start && app.navigationBar?.depth == 2)
    }

    @Test func theBackButtonShrinksToFit() throws {
        func backWidth(_ first: String, _ second: String) -> CGFloat {
            let app = launch { TwoScreens(first: first, second: second) }
            app.tap("Open")
            return app.elements(.button).first?.frame.width ?? 0
        }
        let long = "A title that is far too long for a back button"
        let widths = [backWidth("Mailboxes", "Detail"), backWidth(long, "Detail"), backWidth(long, long)]
        #expect(widths[0] > widths[1] && widths[1] > widths[2] && widths[2] > 0)
    }

    @Test func anEditorsBackButtonIsAChevronAlone() {
        let app = launch {
            NavigationStack { NavigationLink("Open") { Text("Body").toolbarRole(.editor) }.navigationTitle("Home") }
        }
        app.tap("Open")
        #expect(app.ink(in: CGRect(x: 0, y: 60, width: 150, height: 34)).maxX < 26)
    }

    /// SwiftUI has no modifier for this.
    @Test func aBackImageComesFromTheAppearanceProxy() {
        let square = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image { context in
            UIColor.red.setFill()
            context.fill(CGRect(x: 0, y: 0, width: 20, height: 20))
        }
        let app = Harness {
            let appearance = UINavigationBarAppearance()
            appearance.setBackIndicatorImage(square.withRenderingMode(.alwaysOriginal), transitionMaskImage: square)
            UINavigationBar.appearance().standardAppearance = appearance
            return UIHostingController(rootView: TwoScreens())
        }
        app.tap("Open")
        let pixel = app.pixel(at: CGPoint(x: 16, y: 76))
        #expect(pixel.red == 255 && pixel.blue == 0)
    }

    /// SwiftUI has no modifier for the prompt.
    @Test func thePrincipalItemIsTheTitleAndAPromptStandsAboveIt() throws {
        let app = Harness {
            let page = UIHostingController(
                rootView: Text("Body").toolbar { ToolbarItem(placement: .principal) { Counter(name: "Title") } })
            page.navigationItem.prompt = "Choose"
            return UINavigationController(rootViewController: page)
        }
        app.tap("Title 0")
        #expect(try isNear(app.frame("Title 1").midX, 196.5, within: 1))
        #expect(try app.frame("Choose").maxY <= app.frame("Title 1").minY)
    }

    @Test func itemsCanBeConditionalAndGrouped() throws {
        let app = launch {
            NavigationStack {
                WithState(false) { isEditing in
                    Text("Body").toolbar {
                        if isEditing.wrappedValue {
                            Group {
                                ToolbarItem(placement: .topBarLeading) { Button("Cut") {} }
                                ToolbarItem { Button("Done") { isEditing.wrappedValue = false } }
                            }
                        } else {
                            ToolbarItemGroup {
                                Button("Edit") { isEditing.wrappedValue = true }
                                Button("Sort") {}
                            }
                        }
                    }
                }
            }
        }
        #expect(try app.frame("Edit").maxX < app.frame("Sort").minX)
        app.tap("Edit")
        #expect(try app.frame("Cut").minX < 20 && !app.shows("Sort"))
        app.tap("Done")
        #expect(app.shows("Sort") && !app.shows("Cut"))
    }

    @Test func oneToolbarItemIsOneItem() throws {
        let app = launch {
            NavigationStack {
                Text("Body").toolbar {
                    ToolbarItem(placement: .principal) {
                        Text("Left")
                        Text("Right")
                    }
                }
            }
        }
        #expect(try isNear(app.frame("Left").union(app.frame("Right")).midX, 196.5, within: 1))
    }

    @Test func aBackgroundAndItsColorSchemeShowOnlyOverContent() {
        let app = launch {
            NavigationStack {
                GreenScroll().navigationTitle("Title")
                    .toolbarBackground(Color(red: 0, green: 0, blue: 1), for: .navigationBar)
                    .toolbarColorScheme(.dark, for: .navigationBar)
            }
        }
        #expect(app.pixel(at: behindStatusBar).red == 255 && !app.hasLightStatusBar)
        app.swipe(.up)
        #expect(app.pixel(at: behindStatusBar).green == 0 && app.hasLightStatusBar)
    }

    @Test func aHiddenBackgroundHasNeitherMaterialNorBorder() {
        let app = launch {
            NavigationStack { GreenScroll().navigationTitle("Title").toolbarBackground(.hidden, for: .navigationBar) }
        }
        app.swipe(.up)
        #expect(app.pixel(at: behindStatusBar).red == 0)
        #expect(app.ink(in: CGRect(x: 0, y: 90, width: 20, height: 20)).isEmpty)
    }

    @Test func hidesOnRequest() {
        let app = launch {
            NavigationStack {
                WithState(false) { isHidden in
                    Button("Toggle") { isHidden.wrappedValue.toggle() }.navigationTitle("Title")
                        .toolbarVisibility(isHidden.wrappedValue ? .hidden : .automatic, for: .navigationBar)
                }
            }
        }
        app.tap("Toggle")
        #expect(app.elements(.navigationBar).isEmpty)
        app.tap("Toggle")
        #expect(app.navigationBar?.title == "Title")
    }

    /// SwiftUI has no modifiers for these.
    @Test func hidesOnTapSwipeAndCompactHeight() {
        let access = StackAccess { stack in
            stack.hidesBarsOnTap = true
            stack.hidesBarsOnSwipe = true
            stack.hidesBarsWhenVerticallyCompact = true
        }
        let app = launch { NavigationStack { GreenScroll().navigationTitle("Title").background(access) } }
        app.tap(at: CGPoint(x: 200, y: 400))
        #expect(app.elements(.navigationBar).isEmpty)
        app.swipe(.down)
        #expect(app.elements(.navigationBar).count == 1)
        app.swipe(.up)
        #expect(app.elements(.navigationBar).isEmpty)
        app.tap(at: CGPoint(x: 200, y: 400))
        #expect(app.elements(.navigationBar).count == 1)
        app.rotate(.landscape)
        #expect(app.elements(.navigationBar).isEmpty)
    }

    @Test func aWatchHasItsTitleBesideAClockThatStays() throws {
        let app = launch(try .onDevice("watch-45mm")) { TwoScreens().statusBarHidden() }
        #expect(app.navigationBar?.titleFrame.minX == 13)
        app.tap("Open")
        let title = try #require(app.navigationBar).titleFrame
        #expect(try title.minX > 13 && title.maxX < app.frame("9:41").minX)
        app.tap("Home")
        #expect(app.shows("Open"))
    }

    @Test func aWatchsSheetHidesTheClockAndOffersAWayOut() throws {
        let app = launch(try .onDevice("watch-45mm")) {
            WithState(true) { isShown in
                Text("Behind").sheet(isPresented: isShown) { NavigationStack { Text("Body").navigationTitle("Sheet") } }
            }
        }
        #expect(!app.shows("9:41"))
        app.tap("Cancel")
        #expect(app.shows("9:41") && app.shows("Behind"))
    }

    @Test func aMacPutsTheTitleInTheWindow() throws {
        let app = launch(try .onDevice("mac")) { TwoScreens() }
        app.tap("Open")
        #expect(app.elements(.navigationBar).isEmpty && app.window.windowScene?.title == "Detail")
        app.tap("Home")
        #expect(app.window.windowScene?.title == "Home")
    }

    @Test func aTelevisionsBarIsWorkedByKeys() throws {
        let app = launch(try .onDevice("tv")) { TwoScreens() }
        app.tap("Open")
        #expect(app.navigationBar?.title == "Detail")
        app.key(.up)
        #expect(try app.element("Home").traits.contains(.focused))
        app.key(.return)
        #expect(app.shows("Open"))
    }

    @Test func itemsTakeTheBarsColorScheme() {
        struct Scheme: View {
            @Environment(\.colorScheme) private var scheme
            var body: some View { Text(scheme == .dark ? "Dark" : "Light") }
        }
        let app = launch {
            NavigationStack { GreenScroll().toolbar { Scheme() }.toolbarColorScheme(.dark, for: .navigationBar) }
        }
        #expect(app.shows("Light"))
        app.swipe(.up)
        #expect(app.shows("Dark"))
        app.tap("9:41")
        #expect(app.shows("Light"))
    }

    @Test func aTelevisionsArrowKeysReachToolbarItems() throws {
        let app = launch(try .onDevice("tv")) {
            NavigationStack(path: .constant([1])) {
                Text("Root").navigationDestination(for: Int.self) { _ in Text("Body").toolbar { Counter(name: "Item") }
                }
            }
        }
        app.key(.up)
        app.key(.right)
        app.key(.return)
        #expect(app.shows("Item 1"))
    }

    @Test func aLongPressOnTheBackButtonListsTheEarlierScreens() {
        let app = launch {
            WithState([1, 2]) { path in
                NavigationStack(path: path) {
                    Text("Depth \(path.wrappedValue.count)").navigationTitle("Home")
                        .navigationDestination(for: Int.self) { Text("Body").navigationTitle("Page \($0)") }
                }
            }
        }
        app.press("Page 1")
        app.tap("Home")
        #expect(app.shows("Depth 0"))
    }
}
