import SwiftUI
import TestSupport
import Testing

@MainActor
struct GestureTests {
    let journal = Journal()
    let middle = CGPoint(x: 196, y: 438)

    @Test func theInnermostTapWinsUnlessTheOuterHasPriorityOrShares() {
        let inner = Color.red.onTapGesture { journal.note("inner") }
        let outer = TapGesture().onEnded { journal.note("outer") }
        launch { inner.gesture(outer) }.tap(at: middle)
        #expect(journal.take() == ["inner"])
        launch { inner.highPriorityGesture(outer) }.tap(at: middle)
        #expect(journal.take() == ["outer"])
        launch { inner.simultaneousGesture(outer) }.tap(at: middle)
        #expect(journal.take().sorted() == ["inner", "outer"])
    }

    @Test func emptyRoomTakesTapsOnlyWithAContentShape() {
        let row = HStack {
            Text("Start")
            Spacer()
        }
        launch { row.onTapGesture { journal.note("bare") } }.tap(at: middle)
        launch { row.contentShape(Rectangle()).onTapGesture { journal.note("shaped") } }.tap(at: middle)
        #expect(journal.entries == ["shaped"])
    }

    @Test func aDragMovesAViewAndItsStateResets() throws {
        struct Draggable: View {
            @GestureState private var offset = CGSize.zero
            var body: some View {
                Block("box").frame(width: 60, height: 60).offset(offset)
                    .gesture(DragGesture().updating($offset) { value, offset, _ in offset = value.translation })
            }
        }
        let app = launch { Draggable() }
        let start = try app.frame("box")
        app.touchDown(at: middle)
        app.touchMove(to: CGPoint(x: 246, y: 538), seconds: 0.3)
        #expect(try isNear(app.frame("box").minX, start.minX + 50) && isNear(app.frame("box").minY, start.minY + 100))
        app.touchUp()
        #expect(try app.frame("box") == start)
    }

    @Test func aLongPressIsNotATap() {
        let app = launch {
            Block("box").onTapGesture { journal.note("tap") }.onLongPressGesture { journal.note("press") }
        }
        app.tap("box")
        #expect(journal.take() == ["tap"])
        app.press("box")
        #expect(journal.take() == ["press"])
    }

    @Test func aButtonIgnoresADragAwayAndBeingDisabled() {
        let app = launch {
            Button("Live") { journal.note("live") }
            Button("Dead") { journal.note("dead") }.disabled(true)
        }
        app.touchDown("Live")
        app.touchMove(to: CGPoint(x: 196, y: 100), seconds: 0.2)
        app.touchUp()
        app.tap("Dead")
        #expect(journal.entries.isEmpty)
        app.tap("Live")
        #expect(journal.entries == ["live"])
    }

    @Test func aButtonStyleSeesThePress() {
        struct Telling: ButtonStyle {
            func makeBody(configuration: Self.Configuration) -> some View {
                Text(configuration.isPressed ? "Down" : "Up")
            }
        }
        let app = launch { Button("Ignored") {}.buttonStyle(Telling()) }
        app.touchDown("Up")
        #expect(app.shows("Down"))
        app.touchUp()
        #expect(app.shows("Up"))
    }

    @Test func aProminentButtonHasTheMeasuredSize() throws {
        let frame = try launch { Button("Execute") {}.buttonStyle(.borderedProminent) }.frame("Execute")
        #expect(isNear(frame.width, 84.67, within: 1) && isNear(frame.height, 34.33))
    }
}
