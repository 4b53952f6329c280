/// The surroundings of the running app.
@MainActor package enum System {
    package static var host: any Host = HeadlessHost()

    package static var configuration: Configuration = Configuration() {
        didSet {
            guard configuration != oldValue else { return }
            for observer in observers {
                observer()
            }
            FrameLoop.setNeedsFrame()
        }
    }

    private static var observers: [@MainActor () -> Void] = []

    /// Calls `observer` after each change of configuration, for the life of the process.
    package static func observeConfiguration(_ observer: @escaping @MainActor () -> Void) {
        observers.append(observer)
    }
}
