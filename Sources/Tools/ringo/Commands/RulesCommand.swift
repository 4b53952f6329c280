import RingoRules
import RingoScreen

struct RulesCommand: Command {
    private enum Format: String, CaseIterable {
        case text, json
    }

    let name: String = "rules"
    let operands: String = "[ID]"
    let operandCount: ClosedRange<Int> = 0...1
    let summary: String = "List the audit's rules, or explain one"
    let options: [Option] = [.listFormat]

    func run(_ arguments: Arguments) throws -> ExitCode {
        let format: Format = try arguments.choice(.listFormat) ?? .text
        let chosen: Rule? = try arguments.operands.first.map { identifier in
            guard let rule = Rule.named(identifier) else {
                throw UsageError("unknown rule '\(identifier)'; 'ringo rules' lists them")
            }
            return rule
        }
        if format == .json {
            Console.result(JSON.array((chosen.map { [$0] } ?? Rule.all).map(Self.json)).text)
        } else if let chosen {
            Console.result("\(chosen.id) (\(chosen.level.rawValue))\n\n\(chosen.reason)\n\n\(chosen.advice)")
        } else {
            Console.result(Console.table(Rule.all.map { [$0.id, $0.level.rawValue, $0.reason] }))
        }
        return .success
    }

    private static func json(for rule: Rule) -> JSON {
        .object([
            "id": JSON(rule.id), "level": JSON(rule.level.rawValue), "reason": JSON(rule.reason),
            "advice": JSON(rule.advice),
        ])
    }
}
