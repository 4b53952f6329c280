import Foundation
import RingoChannel
import Testing

@testable import RingoBuild

struct BuildCacheTests {
    let folder: TemporaryFolder
    let cache: BuildCache

    init() throws {
        folder = try TemporaryFolder()
        cache = BuildCache(folder: folder.url, capacity: 2)
    }

    var names: [String] {
        get throws { try FileManager.default.contentsOfDirectory(atPath: folder.url.path).sorted() }
    }

    /// Makes an entry whose last use was that many seconds into 1970.
    @discardableResult func add(_ name: String, usedAt time: TimeInterval) throws -> BuildCache.Entry {
        let entry = try cache.entry(named: name) { _ in }
        try FileManager.default.setAttributes(
            [.modificationDate: Date(timeIntervalSince1970: time)], ofItemAtPath: entry.url.path)
        return entry
    }

    @Test func fillsAnEntryOnce() throws {
        var fills = 0
        for _ in 0..<2 {
            _ = try cache.entry(named: "a") { _ in fills += 1 }
        }
        #expect(fills == 1)
    }

    @Test func aFailedBuildLeavesNothing() throws {
        #expect(throws: BuildError.self) { try cache.entry(named: "a") { _ in throw BuildError("no") } }
        #expect(try names.isEmpty)
    }

    @Test func theLoserOfARaceUsesTheWinnersEntry() throws {
        let entry = try cache.entry(named: "a") { draft in
            try Data("slow".utf8).write(to: draft.appendingPathComponent("file"))
            _ = try cache.entry(named: "a") { try Data("quick".utf8).write(to: $0.appendingPathComponent("file")) }
        }
        #expect(try Data(contentsOf: entry.url.appendingPathComponent("file")) == Data("quick".utf8))
        #expect(try names == ["a"])
    }

    @Test func dropsTheOldestEntriesThatAreNotInUse() throws {
        let held = try add("a", usedAt: 1)
        try add("b", usedAt: 2)
        try add("c", usedAt: 3)
        try add("d", usedAt: 4)
        #expect(try names == ["a", "c", "d"])
        withExtendedLifetime(held) {}
    }
}
