import Foundation

/// A name for a set of inputs, which changes when any of them does: their 128-bit FNV-1a hash.
struct Fingerprint {
    private static let prime: UInt128 = 0x0000_0000_0100_0000_0000_0000_0000_013B
    private var hash: UInt128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d

    var name: String {
        String(hash, radix: 16)
    }

    mutating func add(_ text: String) {
        // The terminator keeps "ab", "c" apart from "a", "bc".
        for byte in text.utf8CString {
            hash = (hash ^ UInt128(UInt8(bitPattern: byte))) &* Self.prime
        }
    }

    /// Adds the size and the time of the last change of a file, or of all in a folder. Media and libraries are too
    /// large to read on every run.
    mutating func addStatus(of url: URL) {
        var status: stat = stat()
        stat(url.path, &status)
        add("\(url.path) \(status.st_size) \(status.st_ctim.tv_sec) \(status.st_ctim.tv_nsec)")
        guard url.fileType == .typeDirectory else { return }
        for name in ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).sorted() {
            addStatus(of: url.appendingPathComponent(name))
        }
    }
}
