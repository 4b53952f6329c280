import Foundation

extension AuditReport {
    /// In a compiler's style, which editors and CI systems turn into links.
    var text: String {
        let unfinished = visits.compactMap { visit, _ in
            visit.shortfall.map { "not fully explored: \(visit.name.inQuotes), because \($0)" }
        }
        let lines = (findings + review).flatMap(Self.lines) + unfinished + [summary]
        return lines.map(Self.withoutControlCharacters).joined(separator: "\n")
    }

    private static func lines(of finding: Finding) -> [String] {
        let steps = finding.steps.isEmpty ? "none, it is on the first screen" : finding.steps.script(separator: "; ")
        let options = finding.configuration.options
        return [
            "\(finding.place ?? "ringo"): \(finding.level.rawValue): \(finding.message) [\(finding.rule)]",
            "    advice: \(finding.advice)",
            "    steps: \(steps)",
        ] + (options.isEmpty ? [] : ["    with: \(options.joined(separator: " "))"])
    }

    /// What an app says must not be able to work the terminal.
    private static func withoutControlCharacters(_ line: String) -> String {
        String(
            String.UnicodeScalarView(line.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
    }
}

extension [Step] {
    func script(separator: String) -> String {
        map(\.description).joined(separator: separator)
    }
}
