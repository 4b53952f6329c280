import Foundation

/// One of the apps in a folder: an entry point, and the part of the folder that is its alone.
struct AppTarget {
    let entryFile: URL
    let entryType: String?
    /// The largest folder that holds this entry point and no other, or the file itself if there is none.
    let root: URL

    /// Divides `folder` among the entry points in it.
    static func all(in folder: URL, entries: [(file: URL, type: String?)]) -> [AppTarget] {
        entries.map { entry in
            var root: URL = entry.file
            while root.path != folder.path {
                let parent: URL = root.deletingLastPathComponent()
                if entries.contains(where: { $0.file != entry.file && $0.file.isWithin(parent) }) { break }
                root = parent
            }
            return AppTarget(entryFile: entry.file, entryType: entry.type, root: root)
        }
    }

    var name: String {
        root == entryFile ? root.deletingPathExtension().lastPathComponent : root.lastPathComponent
    }

    /// Whether `--target` may choose this app by that name: its own, its entry type's, or that of a folder between.
    func answers(to name: String) -> Bool {
        let folders: ArraySlice<String> = entryFile.pathComponents.dropLast().dropFirst(root.pathComponents.count)
        return name == self.name || name == entryType || folders.contains(name)
    }
}
