import Foundation

/// Where Ringo keeps what it can make again.
package enum CacheFolder {
    /// The user's cache folder, by the XDG base directory specification.
    package static var base: URL {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        if let path = environment["XDG_CACHE_HOME"], path.hasPrefix("/") { return URL(fileURLWithPath: path) }
        return URL(fileURLWithPath: environment["HOME"] ?? NSHomeDirectory()).appendingPathComponent(".cache")
    }

    /// Ringo's folder within it.
    package static var url: URL {
        base.appendingPathComponent("ringo")
    }
}
