import UIKit

/// The handlers that are waiting for scripts' results.
@MainActor struct ScriptEvaluations {
    typealias Handler = @MainActor (Any?, (any Error)?) -> Void

    private var handlers: [Int: Handler] = [:]
    private var lastRequest: Int = 0

    /// Foundation's objects for a script's value.
    static func value(of json: String?) -> Any? {
        json.flatMap { try? JSONSerialization.jsonObject(with: Data($0.utf8), options: .fragmentsAllowed) }
    }

    /// Returns the number under which the result will come.
    mutating func add(_ handler: Handler?) -> Int {
        lastRequest += 1
        handlers[lastRequest] = handler
        return lastRequest
    }

    mutating func remove(_ request: Int) -> Handler? {
        handlers.removeValue(forKey: request)
    }
}
