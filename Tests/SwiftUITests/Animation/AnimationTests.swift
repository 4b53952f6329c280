import SwiftUI
import TestSupport
import Testing

@MainActor
struct AnimationTests {
    @Observable
    final class Model {
        var length: CGFloat = 0
        var isShown = true
    }

    let model = Model()

    private func show(@ViewBuilder _ content: @escaping () -> some View) -> Harness {
        launch {
            WithState(0) { _ in content().frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading) }
        }
    }

    @Test func layoutMovesAlongTheCurve() throws {
        let app = show { Block("box").frame(width: 10, height: 10).padding(.leading, model.length) }
        withAnimation(.linear(duration: 1)) { model.length = 100 }
        app.wait(0)
        app.wait(0.5)
        #expect(try isNear(app.frame("box").minX, 50, within: 2))
        app.settle()
        #expect(try app.frame("box").minX == 100)
    }

    @Test func anInterruptedSpringKeepsItsPositionAndSpeed() throws {
        let app = show { Block("box").frame(width: 10, height: 10).offset(x: model.length) }
        withAnimation(.spring(duration: 1)) { model.length = 300 }
        app.wait(0.2)
        let position = try app.frame("box").minX
        withAnimation(.spring(duration: 1)) { model.length = 0 }
        app.wait(0)
        #expect(try isNear(app.frame("box").minX, position, within: 1))
        app.wait(1.0 / 30)
        #expect(try app.frame("box").minX > position + 10)
        app.settle()
        #expect(try app.frame("box").minX == 0)
    }

    @Test func anAnimationModifierAppliesOnlyToItsContent() throws {
        let app = show {
            VStack(alignment: .leading) {
                Block("inside").frame(width: 10, height: 10).offset(x: model.length)
                    .animation(.linear(duration: 1), value: model.length)
                Block("outside").frame(width: 10, height: 10).offset(x: model.length)
            }
        }
        model.length = 100
        app.wait(0)
        app.wait(0.25)
        #expect(try isNear(app.frame("inside").minX, 25, within: 2))
        #expect(try app.frame("outside").minX == 100)
    }

    @Test func aRemovedViewPlaysItsTransitionAndTakesNoInput() {
        let app = show {
            VStack { if model.isShown { Color.black.frame(width: 100, height: 100).accessibilityLabel("box") } }
        }
        let point = CGPoint(x: 90, y: 150)
        withAnimation(.linear(duration: 1)) { model.isShown = false }
        app.wait(0)
        app.wait(0.5)
        #expect(abs(Int(app.pixel(at: point).red) - 128) < 8)
        #expect(!app.shows("box"))
        app.settle()
        #expect(app.pixel(at: point).red == 255)
    }

    @Test func anInsertedViewMovesInFromAnEdge() throws {
        model.isShown = false
        let app = show {
            ZStack {
                if model.isShown { Block("box").frame(width: 100, height: 100).transition(.move(edge: .trailing)) }
            }
        }
        withAnimation(.linear(duration: 1)) { model.isShown = true }
        app.wait(0)
        app.wait(0.75)
        #expect(try isNear(app.frame("box").minX, 25, within: 2))
    }

    @Test func animatableDataIsInterpolatedForViewsAndShapes() {
        struct Number: View, @MainActor Animatable {
            var animatableData: CGFloat
            var body: some View { Text("\(Int((animatableData / 10).rounded()))") }
        }
        struct Bar: Shape {
            var animatableData: CGFloat
            func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: animatableData, height: 20)) }
        }
        let app = show {
            VStack {
                Bar(animatableData: model.length).fill(.black)
                Number(animatableData: model.length)
            }
        }
        withAnimation(.linear(duration: 1)) { model.length = 100 }
        app.wait(0)
        app.wait(0.5)
        #expect(app.shows("5"))
        #expect(app.pixel(at: CGPoint(x: 40, y: 70)).red == 0)
        #expect(app.pixel(at: CGPoint(x: 60, y: 70)).red == 255)
    }

    @Test func anEndlessAnimationDoesNotHoldUpSettling() throws {
        let app = show { Block("box").frame(width: 10, height: 10).offset(x: model.length) }
        let start = AppClock.now
        withAnimation(.linear(duration: 1).repeatForever()) { model.length = 100 }
        app.settle()
        #expect(AppClock.now - start < 0.1)
        app.wait(1.25 - (AppClock.now - start))
        #expect(try isNear(app.frame("box").minX, 75, within: 4))
    }
}
