import Foundation
import RingoChannel

/// Built apps by fingerprint. Any number of processes may share the folder.
///
/// An entry is made under a temporary name and renamed, so it is whole or absent. Its users hold a shared lock on it,
/// and it is removed only under an exclusive one.
struct BuildCache {
    /// A folder in the cache, which stays for as long as this value does.
    struct Entry: Sendable {
        let url: URL
        fileprivate let lock: Descriptor
    }

    let folder: URL
    /// How many entries are kept, beyond those in use.
    var capacity: Int = 32

    /// The entry of that name, which `fill` makes in an empty folder if there is none.
    func entry(named name: String, fill: (URL) throws -> Void) throws -> Entry {
        let url: URL = folder.appendingPathComponent(name)
        if let entry = use(url) { return entry }
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let draft: TemporaryFolder = try TemporaryFolder(in: folder)
        let draftEntry: Entry? = use(draft.url)
        defer { withExtendedLifetime((draft, draftEntry)) {} }
        try fill(draft.url)
        // If this fails, another process has made the same entry meanwhile.
        rename(draft.url.path, url.path)
        guard let entry = use(url) else { throw SystemError("keep a build in \(folder.path)") }
        removeOldEntries()
        return entry
    }

    private func use(_ url: URL) -> Entry? {
        guard let lock = try? Descriptor(reading: url) else { return nil }
        flock(lock.number, LOCK_SH)
        // The entry may have been removed while the lock was awaited.
        guard url.fileType != nil else { return nil }
        futimens(lock.number, nil)
        return Entry(url: url, lock: lock)
    }

    private func removeOldEntries() {
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        let uses: [(url: URL, date: Date)] = names.map { name in
            let url: URL = folder.appendingPathComponent(name)
            let date: Any? = try? FileManager.default.attributesOfItem(atPath: url.path)[.modificationDate]
            return (url, date as? Date ?? .distantPast)
        }
        for (url, _) in uses.sorted(by: { $0.date > $1.date }).dropFirst(capacity) {
            guard let lock = try? Descriptor(reading: url), flock(lock.number, LOCK_EX | LOCK_NB) == 0 else { continue }
            // Renamed first, so that an interrupted removal cannot leave half an entry.
            let discarded: URL = folder.appendingPathComponent("discarded-\(UUID().uuidString)")
            rename(url.path, discarded.path)
            try? FileManager.default.removeItem(at: discarded)
            withExtendedLifetime(lock) {}
        }
    }
}
