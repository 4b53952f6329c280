import UIKit

/// Makes settling wait until pages have loaded and their pictures are up to date.
@MainActor final class WebSettling: OutsideWork {
    static let shared: WebSettling = WebSettling()
    /// Real time for which pages may keep settling waiting. It is less than a step's default timeout.
    static var patience: Duration = .seconds(15)

    private var deadline: ContinuousClock.Instant?

    func settlingWillBegin() {
        deadline = nil
        // A page's timers run in real time, so it may have changed without being asked to.
        for page in WebEngine.current?.pages ?? [] where page.isShown {
            page.needsSynchronizing = true
        }
    }

    func waitForProgress() -> Bool {
        guard let engine = WebEngine.current else { return false }
        let pages = engine.pages
        for page in pages {
            page.synchronizeIfNeeded()
        }
        guard engine.isPainting || pages.contains(where: \.isBusy) else { return false }
        let deadline = deadline ?? .now + Self.patience
        self.deadline = deadline
        if .now < deadline, engine.receive(deadline: deadline) { return true }
        let late = pages.filter(\.isBusy)
        for page in late {
            Log.warning("a web view is still busy after \(Self.patience.components.seconds) s; going on without it")
            page.stopWaiting()
        }
        // There is a little more time, to show what such a page has so far.
        self.deadline = .now + Self.patience / 5
        return !late.isEmpty
    }
}
