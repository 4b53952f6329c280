/// Runs `body`. Nothing is autoreleased on Linux, so there is no pool to drain.
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result {
    try body()
}

extension NSObjectProtocol {
    public func responds(to aSelector: Selector?) -> Bool {
        aSelector?.canPerform(on: self) ?? false
    }
}

extension NSObject {
    public func perform(_ aSelector: Selector, with anArgument: Any?, afterDelay delay: TimeInterval) {
        let message = Message(target: self, argument: anArgument)
        AppClock.enqueue(after: delay) { aSelector.send(to: message.target, with: message.argument) }
    }
}

/// As on iOS, it is for the app to see that what it sends is safe on the main thread.
private struct Message: @unchecked Sendable {
    let target: AnyObject
    let argument: Any?
}
