import Foundation
import RingoScreen

/// Writes whole lines, unbuffered, so that a program reading them gets each as it comes.
enum Console {
    /// To standard output, which carries nothing else.
    static func result(_ text: String) {
        write(text, to: .standardOutput)
    }

    /// Progress, to standard error.
    static func note(_ text: String) {
        write(text, to: .standardError)
    }

    /// In a compiler's form, which editors and CI turn into a link.
    static func error(_ message: String, at location: SourceLocation? = nil) {
        note("\(location.map { "\($0.file):\($0.line)" } ?? "ringo"): error: \(message)")
    }

    /// Lines of cells, with each column as wide as its widest cell.
    static func table(_ rows: [[String]], indent: String = "") -> String {
        rows.map { row in
            let cells: [String] = row.dropLast().enumerated().map { column, cell in
                let width: Int = rows.map { $0[column].count }.max() ?? 0
                return cell + String(repeating: " ", count: width - cell.count)
            }
            return indent + (cells + row.suffix(1)).joined(separator: "  ")
        }.joined(separator: "\n")
    }

    private static func write(_ text: String, to handle: FileHandle) {
        try? handle.write(contentsOf: Data((text.hasSuffix("\n") ? text : text + "\n").utf8))
    }
}
