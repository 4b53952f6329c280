extension System {
    nonisolated static var currentConfiguration: Configuration { MainActor.assumeIsolated { configuration } }
}
