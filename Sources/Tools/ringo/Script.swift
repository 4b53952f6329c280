import Foundation
import RingoChannel
import RingoScreen

/// The steps that `drive` runs: all of a file, or each line of standard input as it comes.
struct Script {
    struct Line {
        let step: Step
        /// Where the step was written, for messages.
        let place: String
    }

    /// Nil for standard input.
    private var lines: ArraySlice<Line>?
    private var lineNumber: Int = 0

    /// Reads all of a file now, so that a mistake on its last line is found before the app is built.
    init(path: String?) throws {
        guard let path, path != "-" else { return }
        guard let data = try? FileHandle(forReadingAtPath: path).map({ try $0.readToEnd() ?? Data() }) else {
            throw UsageError("cannot read the script '\(path)'")
        }
        let texts: [Substring] = String(decoding: data, as: UTF8.self).trimmingPrefix("\u{FEFF}")
            .split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
        lines = try texts.enumerated().compactMap { index, text in
            try Self.line(String(text), at: "\(path), line \(index + 1)")
        }[...]
    }

    var isStandardInput: Bool {
        lines == nil
    }

    mutating func next() throws -> Line? {
        guard isStandardInput else { return lines?.popFirst() }
        while let text = readLine() {
            lineNumber += 1
            if let line = try Self.line(text, at: "line \(lineNumber)") { return line }
        }
        return nil
    }

    private static func line(_ text: String, at place: String) throws(UsageError) -> Line? {
        do {
            return try StepParser.parse(text).map { Line(step: $0, place: place) }
        } catch {
            throw UsageError("\(place): \(error.message)")
        }
    }
}
