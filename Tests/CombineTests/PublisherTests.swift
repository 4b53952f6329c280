import Combine
import Foundation
import Testing

@Suite struct PublisherTests {
    @Test func passthroughDropsWhatIsNotAskedFor() {
        let subject = PassthroughSubject<Int, Never>()
        let recorder = Recorder(subject, demand: .max(1))
        subject.send(each: 1, 2)
        recorder.subscription?.request(.max(1))
        subject.send(each: 3, 4)
        subject.send(completion: .finished)
        #expect(recorder.values == [1, 3])
        #expect(recorder.completion == .finished)
        #expect(Recorder(subject).completion == .finished)
    }

    @Test func currentValueCatchesUpWithTheLatest() {
        let subject = CurrentValueSubject<Int, Never>(0)
        let recorder = Recorder(subject, demand: .max(1))
        subject.send(each: 1, 2)
        recorder.subscription?.request(.max(5))
        #expect(recorder.values == [0, 2])
    }

    @Test func demandReturnedWithAValueCounts() {
        let subject = PassthroughSubject<Int, Never>()
        let recorder = Recorder(subject.map { $0 * 2 }, demand: .max(1))
        recorder.demandPerValue = .max(1)
        subject.send(each: 1, 2, 3)
        #expect(recorder.values == [2, 4, 6])
    }

    @Test func justWaitsForDemand() {
        let recorder = Recorder(Just(7), demand: .none)
        #expect(recorder.completion == nil)
        recorder.subscription?.request(.max(1))
        #expect(recorder.values == [7])
        #expect(recorder.completion == .finished)
    }

    @Test func emptyAndFailEndWithoutDemand() {
        #expect(Recorder(Empty<Int, Never>(), demand: .none).completion == .finished)
        #expect(Recorder(Empty<Int, Never>(completeImmediately: false)).completion == nil)
        #expect(Recorder(Fail<Int, _>(error: SampleError()), demand: .none).completion == .failure(SampleError()))
    }

    @Test func futureGivesItsFirstResultToEveryone() {
        var promise: Future<Int, Never>.Promise?
        let future = Future<Int, Never> { promise = $0 }
        let early = Recorder(future)
        promise?(.success(1))
        promise?(.success(2))
        #expect(early.values == [1])
        #expect(Recorder(future).values == [1])
    }

    @Test func releasingACancellableStopsDeliveryAndFreesCaptures() {
        let subject = PassthroughSubject<Int, Never>()
        var received: [Int] = []
        var bag: Set<AnyCancellable> = []
        weak var captured: NSObject?
        do {
            let object = NSObject()
            captured = object
            subject.map { value in withExtendedLifetime(object) { value } }.sink { received.append($0) }.store(in: &bag)
        }
        subject.send(1)
        bag.removeAll()
        subject.send(2)
        #expect(received == [1])
        #expect(captured == nil)
    }

    @Test func valuesFromManyThreadsAllArrive() {
        nonisolated(unsafe) let subject = PassthroughSubject<Int, Never>()
        let recorder = Recorder(subject.map { $0 + 1 })
        DispatchQueue.concurrentPerform(iterations: 500) { subject.send($0) }
        #expect(recorder.values.sorted() == Array(1...500))
    }

    @Test func notificationsArriveUntilCancelled() {
        let center = NotificationCenter()
        let name = Notification.Name("sample")
        let recorder = Recorder(center.publisher(for: name).map(\.name))
        center.post(name: name, object: nil)
        recorder.subscription?.cancel()
        center.post(name: name, object: nil)
        #expect(recorder.values == [name])
    }
}
