import RingoRuntime
import Testing

@MainActor struct MainLoopTests {
    /// How long settling lasts with a ticker that stops after `duration`.
    func settlingTime(_ kind: FrameTicker.Kind, duration: TimeInterval) -> TimeInterval {
        MainLoop.reset()
        let start = AppClock.now
        var ticker: FrameTicker?
        ticker = FrameLoop.addTicker(kind) { now in
            if now - start >= duration { ticker?.invalidate() }
        }
        MainLoop.settle()
        ticker?.invalidate()
        return AppClock.now - start
    }

    @Test func settlingEndsWithTheAnimation() {
        #expect(abs(settlingTime(.finite, duration: 0.35) - 0.35) < 0.02)
    }

    @Test func settlingGivesAnAnimationTwoSeconds() {
        #expect(abs(settlingTime(.finite, duration: 10) - 2) < 1e-6)
    }

    @Test func settlingOutlastsAScrollAndIgnoresASpinner() {
        #expect(abs(settlingTime(.scroll, duration: 4) - 4) < 0.02)
        #expect(settlingTime(.endless, duration: 10) == 0)
    }

    @Test func framesComeSixtyTimesASecond() {
        MainLoop.reset()
        var frames = 0
        let ticker = FrameLoop.addTicker(.endless) { _ in frames += 1 }
        MainLoop.advance(by: 1)
        ticker.invalidate()
        MainLoop.advance(by: 1)
        #expect(frames == 60)
    }

    @Test func performRunsAtOnceOnlyOnTheMainActor() {
        MainLoop.reset()
        var order: [String] = []
        let fromBackground: @MainActor () -> Void = { order.append("background") }
        DispatchQueue.global().async { MainLoop.perform(fromBackground) }
        MainLoop.perform { order.append("main") }
        #expect(order == ["main"])
        MainLoop.settle()
        #expect(order == ["main", "background"])
    }
}
