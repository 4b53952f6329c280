import Foundation

/// What was seen of an app in one configuration.
package struct Exploration: Sendable {
    struct Visit: Sendable {
        var name: String
        var steps: [Step]
        /// Why some of its controls were not tried; nil if all were.
        var shortfall: String?
    }

    /// A broken rule, with the way to it.
    struct Sighting: Sendable {
        var rule: Rule
        var violation: Violation
        var steps: [Step]
        var configuration: Configuration
        var screenshot: Data?
    }

    struct Breakdown: Sendable {
        var summary: String
        var location: SourceLocation?
        var steps: [Step]
    }

    let configuration: Configuration
    var visits: [Visit] = []
    var breakdowns: [Breakdown] = []
    private(set) var sightings: [Sighting] = []

    init(configuration: Configuration) {
        self.configuration = configuration
    }

    /// The audit of a single screen, which `steps` reach from launch.
    package init(screen: Screen, steps: [Step], screenshot: Data? = nil) {
        self.init(configuration: screen.configuration)
        visits = [Visit(name: screen.name, steps: steps)]
        judge(screen, steps: steps) { screenshot }
    }

    /// Applies every rule. `screenshot` is called only if something new is wrong.
    mutating func judge(_ screen: Screen, previous: Screen? = nil, steps: [Step], screenshot: () throws -> Data?)
        rethrows
    {
        let cause = previous.flatMap { screen in steps.last.map { (screen: screen, step: $0) } }
        var picture: Data?
        for rule in Rule.all {
            for violation in rule.violations(on: screen, after: cause) where !hasSeen(violation, of: rule) {
                picture = try picture ?? screenshot()
                sightings.append(
                    Sighting(
                        rule: rule, violation: violation, steps: steps, configuration: screen.configuration,
                        screenshot: picture))
            }
        }
    }

    private func hasSeen(_ violation: Violation, of rule: Rule) -> Bool {
        sightings.contains {
            $0.rule.id == rule.id && $0.violation.site == violation.site && $0.violation.message == violation.message
        }
    }
}
