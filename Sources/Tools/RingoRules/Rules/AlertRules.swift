extension Rule {
    static let alertRules: [Rule] = [yesOrNo, destructiveWithoutCancel]

    private static let yesOrNo: Rule = Rule(
        id: "alert-yes-no", level: .warning,
        reason: "People often read only an alert's buttons, and Yes and No do not say what will happen.",
        advice: "Title each button with its result, such as Delete or Save, and title the way out Cancel.",
        check: .screen { screen in
            screen.alerts.compactMap { alert, facts in
                let buttons = facts.buttons.filter { Wording.yesOrNo.matches($0.title) }
                guard let first = buttons.first else { return nil }
                let titles = buttons.map(\.title.inQuotes).joined(separator: " and ")
                return Violation(
                    message: "\(facts.subject) is answered with \(titles).", frame: alert.frame,
                    site: first.site ?? alert.site)
            }
        })

    private static let destructiveWithoutCancel: Rule = Rule(
        id: "alert-destructive-no-cancel", level: .error,
        reason: "Someone who reaches a destructive choice by mistake needs a plain way to leave with nothing lost.",
        advice: "Add a button titled Cancel, with the cancel style or role.",
        check: .screen { screen in
            screen.alerts.compactMap { alert, facts in
                guard let destructive = facts.buttons.first(where: { $0.style == .destructive }),
                    !facts.buttons.contains(where: { $0.style == .cancel || Wording.cancel.matches($0.title) })
                else { return nil }
                return Violation(
                    message: "\(facts.subject) offers \(destructive.title.inQuotes) but has no cancel button.",
                    frame: alert.frame, site: destructive.site ?? alert.site)
            }
        })
}

extension AlertFacts {
    /// How a message names the alert.
    fileprivate var subject: String {
        [title, message].compactMap { $0 }.first { !$0.isEmpty }.map { "The alert \($0.inQuotes)" } ?? "An alert"
    }
}
