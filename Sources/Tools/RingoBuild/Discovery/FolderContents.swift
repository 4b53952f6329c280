import Foundation

/// The files under a folder that can belong to an app, in a stable order.
struct FolderContents {
    private static let ignoredFolders: Set<String> = [
        "build", "Build", "DerivedData", "Pods", "Carthage", "node_modules", "ringo-shots",
    ]
    private static let ignoredExtensions: Set<String> = [
        "xcodeproj", "xcworkspace", "playground", "docc", "xcconfig", "xctestplan", "entitlements", "app",
    ]
    /// Folders that go into the bundle whole.
    private static let resourceFolderExtensions: Set<String> = ["xcassets", "lproj", "bundle"]

    private(set) var sources: [URL] = []
    private(set) var resources: [URL] = []

    init(of folder: URL) throws(BuildError) {
        try add(folder)
    }

    private mutating func add(_ folder: URL) throws(BuildError) {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder.path) else {
            throw BuildError("cannot read the folder \(folder.path)")
        }
        for name in names.sorted() where !name.hasPrefix(".") {
            let url: URL = folder.appendingPathComponent(name)
            if Self.ignoredExtensions.contains(url.pathExtension) { continue }
            // A link to a file counts as the file. A link to a folder could lead in a circle, and is not followed.
            if url.fileType == .typeDirectory {
                try addSubfolder(url)
            } else if url.resolvingSymlinksInPath().fileType == .typeRegular {
                addFile(url)
            }
        }
    }

    private mutating func addSubfolder(_ url: URL) throws(BuildError) {
        let name: String = url.lastPathComponent
        if Self.resourceFolderExtensions.contains(url.pathExtension) {
            resources.append(url)
        } else if !Self.ignoredFolders.contains(name), !name.hasSuffix("Tests") {
            try add(url)
        }
    }

    private mutating func addFile(_ url: URL) {
        let name: String = url.lastPathComponent
        if url.pathExtension != "swift" {
            resources.append(url)
        } else if name != "Package.swift", !name.hasPrefix("Package@") {
            sources.append(url)
        }
    }
}

extension URL {
    /// What is at this path, without following a link. Nil if nothing is.
    var fileType: FileAttributeType? {
        var status: stat = stat()
        guard lstat(path, &status) == 0 else { return nil }
        switch status.st_mode & S_IFMT {
        case S_IFDIR: return .typeDirectory
        case S_IFREG: return .typeRegular
        case S_IFLNK: return .typeSymbolicLink
        default: return .typeUnknown
        }
    }

    /// Whether this is `other`, or lies somewhere under it.
    package func isWithin(_ other: URL) -> Bool {
        pathComponents.starts(with: other.pathComponents)
    }
}
