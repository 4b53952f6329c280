import Foundation
import RingoChannel

/// Where Ringo's own files are. A build folder and an installation are laid out alike: all beside the command.
package struct Installation: Sendable {
    package let folder: URL

    package init(folder: URL) {
        self.folder = folder
    }

    /// The installation that the running command belongs to.
    package static var current: Installation {
        let path: String? = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe")
        return Installation(folder: URL(fileURLWithPath: path ?? CommandLine.arguments[0]).deletingLastPathComponent())
    }

    package var command: URL { folder.appendingPathComponent("ringo") }
    package var library: URL { folder.appendingPathComponent("libRingo.so") }
    package var modules: URL { folder.appendingPathComponent("Modules") }
    package var macroPlugin: URL { folder.appendingPathComponent("RingoMacros-tool") }
    package var window: URL { folder.appendingPathComponent("ringo-window") }
    package var webEngine: URL { folder.appendingPathComponent("ringo-web") }
    package var compiler: URL { Self.toolchain.appendingPathComponent("swiftc") }
    package var symbolizer: URL { Self.toolchain.appendingPathComponent("llvm-symbolizer") }

    /// The catalogue's source: beside the command when installed, and in the checkout above a build folder.
    package var catalog: URL? {
        let ancestors: some Sequence<URL> = sequence(first: folder) {
            $0.pathComponents.count > 1 ? $0.deletingLastPathComponent() : nil
        }
        return ancestors.map { $0.appendingPathComponent("Examples/Catalog") }.first { $0.fileType != nil }
    }

    /// The programs of the toolchain whose runtime this process loaded. No other compiler can read Ringo's modules.
    private static let toolchain: URL = {
        // Foundation stops at the first short read of a file in /proc.
        let data: Data? = try? Descriptor(reading: URL(fileURLWithPath: "/proc/self/maps")).readToEnd()
        let mappings: String = String(decoding: data ?? Data(), as: UTF8.self)
        guard let line = mappings.split(separator: "\n").first(where: { $0.hasSuffix("/libswiftCore.so") }),
            let start = line.firstIndex(of: "/")
        else { return URL(fileURLWithPath: "/usr/bin") }
        // The runtime is in lib/swift/linux.
        let runtime: URL = URL(fileURLWithPath: String(line[start...])).deletingLastPathComponent()
        return runtime.appendingPathComponent("../../../bin").standardized
    }()
}
