import Synchronization

/// Messages to the app's developer.
package enum Log {
    private static let captured: Mutex<[String]?> = Mutex(nil)

    private static let written: Mutex<Set<String>> = Mutex([])
    /// Beyond this many different warnings, further ones may repeat.
    private static let memoryLimit: Int = 200

    /// The warnings that have been written, by this launch of the app or an earlier one.
    package static var givenWarnings: Set<String> {
        get { written.withLock { $0 } }
        set { written.withLock { $0 = newValue } }
    }

    /// Writes to standard error, from any thread, unless the same has been written before.
    package static func warning(_ message: String) {
        let isCaptured = captured.withLock { messages in
            messages?.append(message)
            return messages != nil
        }
        guard !isCaptured else { return }
        let isNew = written.withLock { $0.count < memoryLimit ? $0.insert(message).inserted : !$0.contains(message) }
        if isNew {
            write("ringo: warning: \(message)")
        }
    }

    /// Returns the warnings that `body` gives, instead of writing them.
    package static func capture(_ body: () throws -> Void) rethrows -> [String] {
        let outer = captured.withLock { exchange(&$0, with: []) }
        defer { captured.withLock { $0 = outer } }
        try body()
        return captured.withLock { $0 ?? [] }
    }

    static func write(_ line: String) {
        try? FileHandle.standardError.write(contentsOf: Data((line + "\n").utf8))
    }
}

/// Ends the app for a misuse of the API, where iOS raises an exception.
package func stop(_ message: String) -> Never {
    Log.write("Fatal error: \(message)")
    abort()
}
