import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// Runs `work` on every element, on all cores. The results are in the elements' order.
    func inParallel<Value: Sendable>(_ work: @Sendable (Element) throws -> Value) -> [Result<Value, any Error>] {
        let results: Mutex<[Int: Result<Value, any Error>]> = Mutex([:])
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result: Result<Value, any Error> = Result { try work(self[index]) }
            results.withLock { $0[index] = result }
        }
        return results.withLock { $0.sorted { $0.key < $1.key }.map(\.value) }
    }
}
