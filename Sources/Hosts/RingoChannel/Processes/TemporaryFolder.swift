import Foundation

/// A new private folder, which is removed when this object goes.
package final class TemporaryFolder: Sendable {
    package let url: URL
    private let cleanup: Cleanup

    package init(in parent: URL = FileManager.default.temporaryDirectory) throws(SystemError) {
        let url: URL = parent.appendingPathComponent("ringo-\(UUID().uuidString)", isDirectory: true)
        guard mkdir(url.path, S_IRWXU) == 0 else { throw SystemError("make a folder in \(parent.path)") }
        self.url = url
        cleanup = Cleanup { try? FileManager.default.removeItem(at: url) }
    }

    deinit {
        cleanup.run()
    }
}
