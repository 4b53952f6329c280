import Foundation

extension AuditReport {
    /// SARIF 2.1.0, for code scanning services. Questions for review are not results, and are left out.
    var sarif: JSON {
        let rules: [JSON] = Rule.all.filter { $0.level != .review }.map { rule in
            .object([
                "id": JSON(rule.id), "fullDescription": .object(["text": JSON(rule.reason)]),
                "help": .object(["text": JSON(rule.advice)]),
                "defaultConfiguration": .object(["level": JSON(rule.level.rawValue)]),
            ])
        }
        let tool: JSON = .object(["driver": .object(["name": JSON("Ringo"), "rules": .array(rules)])])
        let run: JSON = .object(["tool": tool, "results": .array(findings.map(\.sarif))])
        return .object([
            "$schema": JSON("https://json.schemastore.org/sarif-2.1.0.json"), "version": JSON("2.1.0"),
            "runs": .array([run]),
        ])
    }
}

extension Finding {
    fileprivate var sarif: JSON {
        .object([
            "ruleId": JSON(rule), "level": JSON(level.rawValue),
            "message": .object(["text": JSON("\(message) \(advice)")]),
            "locations": .array(location.map { [$0.sarif] } ?? []),
            "properties": .object(["steps": steps.json, "configuration": configuration.json]),
        ])
    }
}

extension SourceLocation {
    fileprivate var sarif: JSON {
        let physical: JSON = .object([
            "artifactLocation": .object(["uri": JSON(URL(fileURLWithPath: file).absoluteString)]),
            "region": .object(["startLine": JSON(line)]),
        ])
        return .object(["physicalLocation": physical])
    }
}
