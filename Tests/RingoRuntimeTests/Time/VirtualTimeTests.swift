import RingoRuntime
import Synchronization
import Testing

@MainActor struct VirtualTimeTests {
    @MainActor final class Journal {
        var entries: [String] = []
        private let start = AppClock.now

        func note(_ name: String) {
            entries.append("\(name)@\(((AppClock.now - start) * 1000).rounded() / 1000)")
        }
    }

    let journal = Journal()

    @Test func everyKindOfDelayRunsInTheOrderOfTheClock() {
        MainLoop.reset()
        let journal = journal
        Task {
            try await Task.sleep(nanoseconds: 50_000_000_000)
            journal.note("nanoseconds")
            try await Task.sleep(for: .seconds(1))
            journal.note("duration")
            try await SuspendingClock().sleep(for: .seconds(1), tolerance: .milliseconds(10))
            journal.note("tolerance")
        }
        Task.detached {
            try await ContinuousClock().sleep(until: .now + .seconds(40))
            await journal.note("detached")
        }
        DispatchQueue.main.asyncAfter(deadline: .now() + 30) { journal.note("main") }
        DispatchQueue.main.asyncAfter(wallDeadline: .now() + 25) { journal.note("wall") }
        DispatchQueue.global().asyncAfter(deadline: .now() + 20) {
            DispatchQueue.main.async { journal.note("global") }
        }
        Timer.scheduledTimer(withTimeInterval: 10, repeats: false) { _ in
            MainActor.assumeIsolated { journal.note("timer") }
        }
        AppClock.schedule(after: 5) { journal.note("clock") }

        MainLoop.settle()
        #expect(journal.entries.isEmpty)
        MainLoop.advance(by: 52)
        #expect(
            journal.entries == [
                "clock@5.0", "timer@10.0", "global@20.0", "wall@25.0", "main@30.0", "detached@40.0", "nanoseconds@50.0",
                "duration@51.0", "tolerance@52.0",
            ])
    }

    @Test func theDateStartsFixedAndFollowsTheClock() {
        MainLoop.reset()
        #expect(Date().ISO8601Format() == "2024-01-09T09:41:00Z")
        let start = ContinuousClock.now
        MainLoop.advance(by: 3600)
        #expect(Date().ISO8601Format() == "2024-01-09T10:41:00Z")
        #expect(ContinuousClock.now - start == .seconds(3600))
    }

    @Test func timeIsRealAgainOnceTheTestSuspends() async {
        MainLoop.reset()
        let virtual = Date()
        let real = await Task.detached { Date() }.value
        #expect(real.timeIntervalSince(virtual) > 86_400)
    }

    @Test func settlingWaitsForBackgroundWork() {
        MainLoop.reset()
        let journal = journal
        let group = DispatchGroup()
        DispatchQueue.global().async(group: group) { usleep(20_000) }
        group.notify(queue: .global()) {
            DispatchQueue(label: "writer", attributes: .concurrent).async(flags: .barrier) {
                usleep(20_000)
                Task.detached {
                    usleep(20_000)
                    await journal.note("done")
                }
            }
        }
        MainLoop.settle()
        #expect(journal.entries == ["done@0.0"])
    }

    @Test func cancelledWorkDoesNotRun() {
        MainLoop.reset()
        let journal = journal
        let item = DispatchWorkItem { journal.note("item") }
        DispatchQueue.main.asyncAfter(deadline: .now() + 1, execute: item)
        let task = Task {
            try? await Task.sleep(for: .seconds(10))
            journal.note("woken")
        }
        AppClock.schedule(after: 1) { journal.note("action") }.cancel()
        MainLoop.advance(by: 0.5)
        item.cancel()
        task.cancel()
        MainLoop.advance(by: 20)
        #expect(journal.entries == ["woken@0.5"])
    }

    @Test func aTimeoutStillExpires() {
        MainLoop.reset()
        #expect(DispatchSemaphore(value: 0).wait(timeout: .now() + 0.01) == .timedOut)
    }

    @Test func aTaskThatNeverRestsDoesNotStopTheClock() {
        MainLoop.reset()
        let task = Task {
            while !Task.isCancelled { await Task.yield() }
        }
        let start = AppClock.now
        MainLoop.advance(by: 1)
        task.cancel()
        #expect(abs(AppClock.now - start - 1) < 1e-6)
    }
}
