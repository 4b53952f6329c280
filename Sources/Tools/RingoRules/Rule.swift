import Foundation
@_exported import RingoScreen

/// How much a departure from the guidelines matters, least first.
package enum Level: String, Sendable, CaseIterable, Comparable {
    /// A question that needs judgement. It never fails a run.
    case review
    case note
    case warning
    case error

    package static func < (left: Level, right: Level) -> Bool {
        allCases.prefix { $0 != right }.contains(left)
    }
}

/// One guideline, with the check for it. A check sees only values, so it needs no running app.
package struct Rule: Sendable {
    package enum Check: Sendable {
        case screen(@Sendable (Screen) -> [Violation])
        case step(@Sendable (Transition) -> [Violation])
    }

    package let id: String
    package let level: Level
    /// Why the guideline exists.
    package let reason: String
    /// What to change.
    package let advice: String
    package let check: Check

    package static let all: [Rule] = navigationBarRules + alertRules

    package static func named(_ id: String) -> Rule? {
        all.first { $0.id == id }
    }

    /// What is wrong with `screen`, and with the step that led to it, if there was one.
    package func violations(on screen: Screen, after cause: (screen: Screen, step: Step)? = nil) -> [Violation] {
        switch check {
        case .screen(let check): check(screen)
        case .step(let check): cause.map { check(Transition(before: $0.screen, step: $0.step, after: screen)) } ?? []
        }
    }
}

/// A step, with the settled screens on either side of it.
package struct Transition: Sendable {
    package var before: Screen
    package var step: Step
    package var after: Screen
}

/// One place where a rule is broken.
package struct Violation: Sendable, Hashable {
    package var message: String
    /// What to point at on screen.
    package var frame: CGRect
    /// Where in the app to make the change.
    package var site: CallSite?
}
