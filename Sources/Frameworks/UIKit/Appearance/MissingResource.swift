import Synchronization

/// Tells the app's author, once each, of fonts, symbols and assets that cannot be found.
enum MissingResource {
    /// An app that makes up names without end is told again rather than remembered without end.
    private static let capacity: Int = 1024
    private static let reported: Mutex<Set<String>> = Mutex([])

    static func report(_ message: String) {
        let isNew = reported.withLock { messages in
            if messages.count >= capacity {
                messages.removeAll()
            }
            return messages.insert(message).inserted
        }
        if isNew {
            Log.warning(message)
        }
    }
}
