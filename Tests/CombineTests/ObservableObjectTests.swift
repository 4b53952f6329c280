import Combine
import Testing

@Suite struct ObservableObjectTests {
    class Model: ObservableObject {
        @Published var count = 0
    }

    final class Submodel: Model {
        @Published var names: [String] = []
    }

    final class Bare: ObservableObject {}

    @Test func announcesBeforeTheChange() {
        let model = Model()
        var seen: [Int] = []
        let subscriptions = [
            model.objectWillChange.sink { seen.append(model.count) },
            model.$count.dropFirst().sink { seen += [$0, model.count] },
        ]
        withExtendedLifetime(subscriptions) { model.count = 5 }
        #expect(seen == [0, 5, 0])
        #expect(Recorder(model.$count).values == [5])
    }

    @Test func subclassesShareOnePublisher() {
        let model = Submodel()
        let recorder = Recorder(model.objectWillChange)
        model.count += 1
        model.names.append("a")
        #expect(recorder.values.count == 2)
    }

    @Test func anObjectWithNothingPublishedCanSendByHand() {
        let bare = Bare()
        let recorder = Recorder(bare.objectWillChange)
        for _ in 0..<200 { Bare().objectWillChange.send() }
        bare.objectWillChange.send()
        #expect(recorder.values.count == 1)
    }

    @Test func aNewObjectDoesNotInheritADeadOnesSubscribers() {
        let recorder = Recorder(Model().objectWillChange)
        for _ in 0..<20 { Model().count = 1 }
        #expect(recorder.values.isEmpty)
    }

    @Test func assigningToAPublishedPropertyAnnouncesAndDoesNotRetain() {
        let source = PassthroughSubject<Int, Never>()
        weak var released: Model?
        do {
            let model = Model()
            released = model
            source.assign(to: &model.$count)
            let recorder = Recorder(model.objectWillChange)
            source.send(3)
            #expect(model.count == 3)
            #expect(recorder.values.count == 1)
        }
        #expect(released == nil)
    }
}
