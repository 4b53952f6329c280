extension Rule {
    static let navigationBarRules: [Rule] = [titleLength]

    /// In characters as a reader counts them.
    private static let longestTitle: Int = 15

    private static let titleLength: Rule = Rule(
        id: "nav-title-length", level: .warning,
        reason: "A long title crowds out the back button and the bar's controls, and is cut short on narrow screens.",
        advice:
            "Name the screen in a word or two, \(longestTitle) characters at most, and put the rest in its content.",
        check: .screen { screen in
            screen.navigationBars.compactMap { bar, facts in
                guard let title = facts.title, title.count > longestTitle else { return nil }
                return Violation(
                    message: "The navigation title \(title.inQuotes) has \(title.count) characters.",
                    frame: facts.titleFrame.isEmpty ? bar.frame : facts.titleFrame, site: facts.titleSite ?? bar.site)
            }
        })
}
