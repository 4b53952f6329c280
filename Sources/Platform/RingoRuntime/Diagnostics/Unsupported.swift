import Synchronization

/// The record of API that compiles but does not act.
package enum Unsupported {
    private static let warned: Mutex<Set<String>> = Mutex([])

    /// The names warned of so far, sorted.
    package static var used: [String] { warned.withLock { $0.sorted() } }

    /// Warns that `api` has no effect, once for each name, from any thread.
    package static func warn(_ api: String) {
        guard warned.withLock({ $0.insert(api).inserted }) else { return }
        Log.warning("\(api) is not supported and has no effect")
    }

    /// Marks API that has nothing to act on here, such as haptics. The list of such API is made from these calls.
    package static func nothingToDo(_ api: String) {}

    static func reset() {
        warned.withLock { $0.removeAll() }
    }
}
