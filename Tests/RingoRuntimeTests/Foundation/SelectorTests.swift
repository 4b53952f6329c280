import RingoRuntime
import Testing

@MainActor struct SelectorTests {
    @MainActor final class Receiver: NSObject {
        var calls: [String] = []

        func plain() { calls.append("plain") }
        func optional(_ sender: String?) { calls.append(sender ?? "nil") }
        func pair(_ sender: Any, _ number: Int) { calls.append("\(sender) \(number)") }
        func notified(_ notification: Notification) { calls.append(notification.name.rawValue) }
    }

    let receiver = Receiver()

    @Test func passesAsManyArgumentsAsTheMethodTakes() {
        Selector(_name: "plain", _method: Receiver.plain).perform(on: receiver, with: "a", 1)
        Selector(_name: "optional:", _method: Receiver.optional).perform(on: receiver, with: "a", 1)
        Selector(_name: "optional:", _method: Receiver.optional).perform(on: receiver, with: nil)
        Selector(_name: "pair::", _method: Receiver.pair).perform(on: receiver, with: "a", 1)
        #expect(receiver.calls == ["plain", "a", "nil", "a 1"])
    }

    @Test func onlyObjectsWithTheMethodRespond() {
        let selector = Selector(_name: "plain", _method: Receiver.plain)
        #expect(receiver.responds(to: selector))
        #expect(!NSObject().responds(to: selector))
        #expect(!selector.perform(on: NSObject()))
    }

    @Test func observesNotificationsUntilRemoved() {
        let center = NotificationCenter()
        let names = [Notification.Name("first"), Notification.Name("second")]
        let selector = Selector(_name: "notified:", _method: Receiver.notified)
        func postAll() {
            for name in names { center.post(name: name, object: nil) }
        }
        for name in names { center.addObserver(receiver, selector: selector, name: name, object: nil) }
        postAll()
        center.removeObserver(receiver, name: names[0], object: nil)
        postAll()
        center.removeObserver(receiver)
        postAll()
        #expect(receiver.calls == ["first", "second", "second"])
    }

    @Test func performsAfterADelay() {
        MainLoop.reset()
        receiver.perform(Selector(_name: "optional:", _method: Receiver.optional), with: "late", afterDelay: 3)
        MainLoop.advance(by: 2)
        #expect(receiver.calls.isEmpty)
        MainLoop.advance(by: 1)
        #expect(receiver.calls == ["late"])
    }
}
