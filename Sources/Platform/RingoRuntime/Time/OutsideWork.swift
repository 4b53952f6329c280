/// Work that another process does for the app, in real time, while the virtual clock stands still.
@MainActor package protocol OutsideWork: AnyObject {
    func settlingWillBegin()

    /// Blocks until the work has something to tell the app, and tells it. Returns false, at once, if there is nothing
    /// to wait for; it must come to that in a limited time.
    func waitForProgress() -> Bool
}
