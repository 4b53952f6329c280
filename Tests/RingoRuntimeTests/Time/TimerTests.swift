import RingoRuntime
import Testing

@MainActor struct TimerTests {
    @MainActor final class Counter: NSObject {
        var count = 0
        var info: String?

        func tick(_ timer: Timer) {
            count += 1
            info = timer.userInfo as? String
            if count == 5 { timer.invalidate() }
        }
    }

    let counter = Counter()
    let tick = Selector(_name: "tick:", _method: Counter.tick)

    @Test func repeatsUntilInvalidated() {
        MainLoop.reset()
        let timer = Timer.scheduledTimer(timeInterval: 1, target: counter, selector: tick, userInfo: "a", repeats: true)
        MainLoop.advance(by: 3)
        #expect(counter.count == 3)
        #expect(counter.info == "a")
        MainLoop.advance(by: 30)
        #expect(counter.count == 5)
        #expect(!timer.isValid)
    }

    @Test func firesOnlyOnceAddedAndAtItsFireDate() {
        MainLoop.reset()
        let timer = Timer(timeInterval: 1, target: counter, selector: tick, userInfo: nil, repeats: false)
        MainLoop.advance(by: 2)
        RunLoop.main.add(timer, forMode: .common)
        timer.fireDate = Date(timeIntervalSinceNow: 10)
        MainLoop.advance(by: 9)
        #expect(counter.count == 0)
        MainLoop.advance(by: 9)
        #expect(counter.count == 1)
    }
}
