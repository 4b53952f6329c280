import Foundation

/// Writes the files that the user asked for.
enum OutputFile {
    /// Makes any missing folders, and replaces the file whole or not at all.
    static func write(_ data: Data, to url: URL) throws(UsageError) {
        let files: FileManager = FileManager.default
        let destination: URL = url.resolvingSymlinksInPath()
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        let type: FileAttributeType? =
            try? files.attributesOfItem(atPath: destination.path)[.type] as? FileAttributeType
        do {
            try files.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: destination, options: type == nil || type == .typeRegular ? .atomic : [])
        } catch {
            throw UsageError("cannot write \((error as? CocoaError)?.explanation ?? url.relativePath)")
        }
    }
}
