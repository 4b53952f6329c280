import SwiftUI
import TestSupport
import Testing

@MainActor
struct StatusBarTests {
    @Test func contentShowsThroughIt() {
        let app = launch { Color(red: 0, green: 1, blue: 0).ignoresSafeArea() }
        #expect(app.shows("9:41") && app.pixel(at: CGPoint(x: 110, y: 29)).red == 0)
    }

    @Test func aPushedScreenHidesItUntilItIsCoveredOrPopped() {
        let app = launch {
            NavigationStack {
                NavigationLink("Open") { NavigationLink("Deeper") { Text("Last") }.statusBarHidden() }
            }
        }
        app.tap("Open")
        #expect(app.elements(.statusBar).isEmpty)
        app.tap("Deeper")
        #expect(app.shows("9:41"))
        app.tap("Back")
        #expect(app.elements(.statusBar).isEmpty)
        app.tap("Back")
        #expect(app.shows("9:41"))
    }

    @Test func theSafeAreaFollowsItOnAPhoneWithAHomeButton() throws {
        let app = launch(try .onDevice("iphone-se")) {
            WithState(false) { isHidden in
                Block("Page").onTapGesture { isHidden.wrappedValue.toggle() }.statusBarHidden(isHidden.wrappedValue)
            }
        }
        #expect(try app.frame("Page").minY == 20)
        app.tap("Page")
        #expect(try app.frame("Page").minY == 0)
    }

    @Test func onlyTheSelectedTabHasASay() {
        let app = launch {
            TabView {
                Text("Body").tabItem { Text("Plain") }
                Text("Body").preferredColorScheme(.dark).tabItem { Text("Dark") }
                NavigationStack { Text("Body").statusBarHidden() }.tabItem { Text("Hidden") }
            }
        }
        #expect(app.shows("9:41") && !app.hasLightStatusBar)
        app.tap("Dark")
        #expect(app.hasLightStatusBar)
        app.tap("Hidden")
        #expect(app.elements(.statusBar).isEmpty)
        app.tap("Plain")
        #expect(app.shows("9:41") && !app.hasLightStatusBar)
    }

    @Test func aPushedScreenMakesItLight() {
        let app = launch { NavigationStack { NavigationLink("Open") { Text("Body").preferredColorScheme(.dark) } } }
        app.tap("Open")
        #expect(app.hasLightStatusBar)
        app.tap("Back")
        #expect(!app.hasLightStatusBar)
    }

    @Test func aSheetHidesItAndACoverMakesItLight() {
        let app = launch {
            WithState((sheet: false, cover: false)) { state in
                VStack {
                    Button("Sheet") { state.wrappedValue.sheet = true }
                    Button("Cover") { state.wrappedValue.cover = true }
                }
                .sheet(isPresented: state.sheet) {
                    NavigationStack { Button("Close") { state.wrappedValue.sheet = false }.statusBarHidden() }
                }
                .fullScreenCover(isPresented: state.cover) { Text("Body").preferredColorScheme(.dark) }
            }
        }
        app.tap("Sheet")
        #expect(app.window.windowScene?.statusBarManager?.isStatusBarHidden == true)
        app.tap("Close")
        #expect(app.shows("9:41"))
        app.tap("Cover")
        #expect(app.hasLightStatusBar)
    }

    /// SwiftUI has no modifier for this.
    @Test func theApplicationShowsNetworkActivity() throws {
        let app = launch(try .onDevice("iphone-se")) {
            Button("Load") { UIApplication.shared.isNetworkActivityIndicatorVisible = true }
        }
        let leadingSide = CGRect(x: 0, y: 0, width: 150, height: 20)
        let idle = app.ink(in: leadingSide)
        app.tap("Load")
        #expect(app.ink(in: leadingSide).maxX > idle.maxX + 8)
    }

    @Test func aTapScrollsTheSelectedTabToTheTop() {
        let app = launch {
            TabView {
                GreenScroll().tabItem { Text("One") }
                GreenScroll().tabItem { Text("Two") }
            }
        }
        app.swipe(.up)
        app.tap("Two")
        app.swipe(.up)
        app.tap("9:41")
        #expect(app.shows("Top"))
        app.tap("One")
        #expect(!app.shows("Top"))
    }
}
