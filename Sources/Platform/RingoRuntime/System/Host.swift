/// What an app runs inside: a window, a driving command, or nothing at all.
@MainActor package protocol Host: AnyObject {
    /// Whether someone is watching in a window, so that time is real.
    var isLive: Bool { get }

    /// Serves the app until the process ends. `UIApplicationMain` ends in this.
    func run() -> Never

    func perform(_ effect: Effect)
}

/// The host of an app that nobody drives or watches. It keeps effects instead of carrying them out.
@MainActor package final class HeadlessHost: Host {
    package private(set) var effects: [Effect] = []
    package let isLive: Bool = false

    package init() {}

    package func run() -> Never {
        MainLoop.run()
    }

    package func perform(_ effect: Effect) {
        effects.append(effect)
    }
}
