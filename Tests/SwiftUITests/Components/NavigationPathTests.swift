import SwiftUI
import TestSupport
import Testing

/// The stack stays consistent however its path is changed.
@MainActor
struct NavigationPathTests {
    @Observable
    final class Route {
        var path: [Int] = []
    }

    final class Token {}

    struct Stop: Codable, Hashable {
        let name: String
    }

    private struct Secret: Codable, Hashable {}

    let route = Route()

    private func launchStack(onAppear: @escaping (Int) -> Void = { _ in }) -> Harness {
        launch {
            NavigationStack(path: Bindable(route).path) {
                NavigationLink("Next", value: 1).navigationTitle("Page 0").onAppear { onAppear(0) }
                    .navigationDestination(for: Int.self) { number in
                        NavigationLink("Next", value: number + 1).navigationTitle("Page \(number)")
                            .onAppear { onAppear(number) }
                    }
            }
        }
    }

    private func expect(_ app: Harness, at path: [Int], line: Testing.SourceLocation = #_sourceLocation) {
        app.settle()
        #expect(route.path == path, sourceLocation: line)
        #expect(app.navigationBar?.title == "Page \(path.last ?? 0)", sourceLocation: line)
        #expect(app.navigationBar?.depth == path.count + 1, sourceLocation: line)
        #expect(app.labels.filter { $0 == "Next" }.count == 1, sourceLocation: line)
    }

    @Test(arguments: [[], [1, 2], [5]]) func aChangeDuringATransition(path: [Int]) {
        let app = launchStack()
        app.tap("Next", settles: false)
        app.wait(0.1)
        route.path = path
        expect(app, at: path)
    }

    @Test func twoChangesInOneFrame() {
        let app = launchStack()
        app.tap("Next")
        route.path = []
        route.path = [3, 4]
        expect(app, at: [3, 4])
        app.tap("Page 3")
        expect(app, at: [3])
    }

    @Test func changesFromOnAppear() {
        let app = launchStack { if $0 < 2, route.path.count == $0 { route.path.append($0 + 1) } }
        expect(app, at: [1, 2])
    }

    @Test func rotationInTheMiddleOfABackSwipe() {
        let app = launchStack()
        app.tap("Next")
        app.touchDown(at: CGPoint(x: 3, y: 300))
        app.touchMove(to: CGPoint(x: 100, y: 300), seconds: 0.3)
        app.perform(.rotate(.landscape), settles: false)
        app.wait(0.5)
        app.touchUp()
        expect(app, at: [1])
        app.tap("Page 0")
        expect(app, at: [])
    }

    @Test func aChangeInTheMiddleOfABackSwipe() {
        let app = launchStack()
        app.tap("Next")
        app.touchDown(at: CGPoint(x: 3, y: 300))
        app.touchMove(to: CGPoint(x: 300, y: 300), seconds: 0.3)
        route.path.append(2)
        app.wait(0.1)
        app.touchUp()
        expect(app, at: [1, 2])
    }

    @Test func aPoppedScreensStateAndControllerAreReleased() {
        struct Detail: View {
            let report: (Token) -> Void
            @State private var token: Token?

            var body: some View {
                List { Text("Row") }.toolbar { Button("Item") {} }.onAppear {
                    token = Token()
                    token.map(report)
                }
            }
        }
        weak var token: Token?
        weak var controller: UIViewController?
        let app = launch {
            NavigationStack {
                NavigationLink("Open") {
                    Detail { token = $0 }.background(StackAccess { controller = $0.topViewController })
                }
            }
        }
        app.tap("Open")
        #expect(token != nil && controller != nil)
        app.tap("Back")
        #expect(token == nil)
        #expect(controller == nil)
    }

    @Test func aSavedPathBringsItsScreensBack() throws {
        var path = NavigationPath([7])
        path.append(Stop(name: "Ueno"))
        let data = try JSONEncoder().encode(try #require(path.codable))
        let restored = NavigationPath(try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data))
        let app = launch {
            WithState(restored) { path in
                NavigationStack(path: path) {
                    Text("Root")
                        .navigationDestination(for: Int.self) { Text("Line \($0)") }
                        .navigationDestination(for: Stop.self) { Text($0.name) }
                }
            }
        }
        #expect(app.shows("Ueno"))
        app.tap("Back")
        #expect(app.shows("Line 7"))
    }

    @Test func aPathThatCannotBeSavedOrReadSaysSo() {
        #expect(NavigationPath([ObjectIdentifier(Token.self)]).codable == nil)
        #expect(throws: EncodingError.self) { try JSONEncoder().encode(NavigationPath([Secret()]).codable) }
        #expect(throws: DecodingError.self) {
            try JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: Data(#"["Gone", 1]"#.utf8))
        }
    }
}
