import Foundation
import RingoScreen

/// An app crashed, hung or quit.
package struct AppFailure: Error, CustomStringConvertible {
    package enum Cause: Equatable, Sendable {
        case crashed(signal: Int32)
        case exited(code: Int32)
        case hung(seconds: TimeInterval)
        /// It sent something that is no answer to what was asked.
        case garbled
    }

    private static let signalMeanings: [Int32: String] = [
        SIGILL: "a fatal error", SIGTRAP: "a fatal error", SIGABRT: "a fatal error",
        SIGSEGV: "a bad memory access, or recursion without end", SIGBUS: "a bad memory access",
        SIGFPE: "an arithmetic error", SIGKILL: "it was killed, perhaps for using too much memory",
    ]

    package let cause: Cause
    /// The innermost line of the app's own code that was running, if any was.
    package let location: SourceLocation?

    /// What happened, without where.
    package var summary: String {
        switch cause {
        case .crashed(let signal):
            "the app crashed: \(Self.signalMeanings[signal] ?? String(cString: strsignal(signal))) (signal \(signal))"
        case .exited(let code):
            "the app quit with exit code \(code)"
        case .hung(let seconds):
            "the app hung: it did not answer in \(String(format: "%g", seconds)) s (--timeout sets the limit)"
        case .garbled:
            "the app sent an answer that cannot be read"
        }
    }

    package var description: String {
        location.map { "\($0.file):\($0.line): \(summary)" } ?? summary
    }
}
