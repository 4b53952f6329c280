import Foundation

/// Walks an app breadth first, tapping each control and judging every screen that it meets.
///
/// There is no general way to undo a tap, so it goes back by relaunching the app and replaying the steps to a screen.
package final class Explorer {
    package struct Budget: Sendable {
        /// Controls are tapped on screens up to this many taps from launch.
        package var depth: Int = 2
        package var steps: Int = 400
        /// How many times one screen is scrolled for more controls.
        package var scrolls: Int = 10

        package init() {}
    }

    /// A screen whose controls are still to be tried.
    private struct Place {
        var screen: Screen
        var steps: [Step]
        var depth: Int
        var visit: Int
        var scrolls: Int = 0
        /// The keys of the controls that were tried before it was scrolled.
        var tried: Set<String> = []
    }

    private struct Session {
        var app: any AuditedApp
        var screen: Screen
        var steps: [Step]
    }

    private let launch: () throws -> any AuditedApp
    private let budget: Budget
    private var session: Session?
    private var places: [Place] = []
    private var signatures: Set<Set<String>> = []
    private var sharedControls: Set<String> = []
    private var stepCount: Int = 0

    /// `launch` starts the app afresh, and returns once its first screen has settled.
    package init(budget: Budget = Budget(), launch: @escaping () throws -> any AuditedApp) {
        self.budget = budget
        self.launch = launch
    }

    /// Throws only if the app cannot be launched. A crash or hang after that is part of the result.
    package func explore() throws -> Exploration {
        defer { endSession() }
        let first = try startSession(replaying: [])
        var exploration = Exploration(configuration: first.screen.configuration)
        try exploration.judge(first.screen, steps: [], screenshot: first.app.screenshot)
        discover(first, depth: 0, in: &exploration)
        while !places.isEmpty {
            try explore(places.removeFirst(), in: &exploration)
        }
        return exploration
    }

    private func explore(_ place: Place, in exploration: inout Exploration) throws {
        let controls = place.screen.controls
        for control in controls where !place.tried.contains(control.key) {
            guard !control.isShared || sharedControls.insert(control.key).inserted else { continue }
            if let result = try attempt(control.step, at: place, in: &exploration) {
                discover(result, depth: place.depth + 1, in: &exploration)
            }
        }

        guard let scroll = place.screen.scroll, let result = try attempt(scroll, at: place, in: &exploration) else {
            return
        }
        guard result.screen.isScrolled(from: place.screen) else { return }
        signatures.insert(result.screen.signature)
        let tried = place.tried.union(controls.map(\.key))
        guard place.scrolls < budget.scrolls else {
            exploration.visits[place.visit].shortfall = "it goes on after \(budget.scrolls) scrolls"
            return
        }
        let further = Place(
            screen: result.screen, steps: result.steps, depth: place.depth, visit: place.visit,
            scrolls: place.scrolls + 1, tried: tried)
        places.insert(further, at: 0)
    }

    private func discover(_ result: Session, depth: Int, in exploration: inout Exploration) {
        guard signatures.insert(result.screen.signature).inserted else { return }
        var visit = Exploration.Visit(name: result.screen.name, steps: result.steps)
        if depth <= budget.depth {
            places.append(
                Place(screen: result.screen, steps: result.steps, depth: depth, visit: exploration.visits.count))
        } else if !result.screen.controls.isEmpty {
            visit.shortfall = "it is more than \(budget.depth) screens deep"
        }
        exploration.visits.append(visit)
    }

    /// Does `step` at `place` and judges what follows. Returns nil, having recorded why, if that could not be done.
    private func attempt(_ step: Step, at place: Place, in exploration: inout Exploration) throws -> Session? {
        guard stepCount < budget.steps else {
            exploration.visits[place.visit].shortfall = "the budget of \(budget.steps) steps ran out"
            return nil
        }
        stepCount += 1
        var steps = place.steps + [step]
        do {
            // After a step that changed nothing on screen, the app is as good as where it was.
            let isInPlace = session.map { $0.screen == place.screen && $0.steps.starts(with: place.steps) } ?? false
            let start = try (isInPlace ? session : nil) ?? startSession(replaying: place.steps)
            steps = start.steps + [step]
            try start.app.perform(step)
            let result = Session(app: start.app, screen: try start.app.capture(), steps: steps)
            session = result
            try exploration.judge(result.screen, previous: start.screen, steps: steps, screenshot: start.app.screenshot)
            return result
        } catch let failure as StepFailure {
            exploration.visits[place.visit].shortfall = "a step failed: \(failure.message)"
        } catch let breakdown as any AppBreakdown {
            exploration.breakdowns.append(
                Exploration.Breakdown(summary: breakdown.summary, location: breakdown.location, steps: steps))
        }
        endSession()
        return nil
    }

    private func startSession(replaying steps: [Step]) throws -> Session {
        endSession()
        let app = try launch()
        do {
            for step in steps {
                try app.perform(step)
            }
            let started = Session(app: app, screen: try app.capture(), steps: steps)
            session = started
            return started
        } catch {
            app.terminate()
            throw error
        }
    }

    private func endSession() {
        session.take()?.app.terminate()
    }
}
