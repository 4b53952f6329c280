import Combine
import Foundation
import Testing

@Suite struct OperatorTests {
    let numbers = PassthroughSubject<Int, SampleError>()

    @Test func valuesLeftOutDoNotUseUpDemand() {
        let recorder = Recorder(numbers.dropFirst().filter { $0 > 0 }.removeDuplicates(), demand: .max(2))
        numbers.send(each: 9, -1, 1, 1, 2, 3)
        #expect(recorder.values == [1, 2])
    }

    @Test func nilIsAValueExceptToCompactMap() {
        let optionals = numbers.map { $0 > 0 ? $0 : nil }
        let all = Recorder(optionals.filter { _ in true }.removeDuplicates())
        let present = Recorder(optionals.compactMap { $0 })
        numbers.send(each: 0, 0, 1)
        #expect(all.values == [nil, 1])
        #expect(present.values == [1])
    }

    @Test func aDecodingErrorEndsTheStream() {
        let documents = PassthroughSubject<Data, Never>()
        let recorder = Recorder(
            documents.decode(type: [Int].self, decoder: JSONDecoder()).mapError { _ in SampleError() })
        documents.send(each: Data("[1]".utf8), Data("{".utf8), Data("[2]".utf8))
        #expect(recorder.values == [[1]])
        #expect(recorder.completion == .failure(SampleError()))
    }

    @Test func aReplacementWaitsForDemand() {
        let recorder = Recorder(numbers.replaceError(with: -1).eraseToAnyPublisher(), demand: .none)
        numbers.send(completion: .failure(SampleError()))
        #expect(recorder.values.isEmpty)
        recorder.subscription?.request(.max(1))
        #expect(recorder.values == [-1])
        #expect(recorder.completion == .finished)
    }

    @Test func combineLatestFinishesWithItsLastSource() {
        let others = PassthroughSubject<Int, SampleError>()
        let recorder = Recorder(numbers.combineLatest(others) { $0 + $1 })
        numbers.send(each: 1, 2)
        others.send(10)
        numbers.send(completion: .finished)
        others.send(20)
        #expect(recorder.values == [12, 22])
        #expect(recorder.completion == nil)
        others.send(completion: .finished)
        #expect(recorder.completion == .finished)
    }
}
