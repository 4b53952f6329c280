/// Keeps a solver in step with a changing set of rules. A conflict is survived by letting one rule give way.
@MainActor final class RuleSet {
    private struct Reference {
        var source: RuleSource
        var index: Int

        @MainActor var rule: LayoutRule {
            get { source.rules[index] }
            nonmutating set { source.rules[index] = newValue }
        }
    }

    /// A rule that gives way stays, just short of required, so it holds again as soon as the conflict is over.
    private static let brokenPriority: Float = 999.999
    /// Points by which a broken rule may miss and still count as holding.
    private static let tolerance: Double = 1e-3

    let solver: ConstraintSolver = ConstraintSolver()
    private var references: [ConstraintSolver.Handle: Reference] = [:]
    /// What to say about each broken rule that has not been logged.
    private var reports: [ConstraintSolver.Handle: String] = [:]

    var hasReports: Bool { !reports.isEmpty }

    /// Puts the sources' pending rules in force. Removals go first and additions last, so that rules of the old state
    /// and of the new never meet in a conflict.
    func commit(_ sources: [RuleSource]) {
        var changed: [Reference] = []
        var added: [Reference] = []
        for source in sources {
            guard var rules = source.pendingRules.take() else { continue }
            var old = source.rules
            for index in rules.indices {
                let reference = Reference(source: source, index: index)
                guard let match = old.firstIndex(where: rules[index].hasSameShape), let handle = old[match].handle
                else {
                    added.append(reference)
                    continue
                }
                let constant = old.remove(at: match).constraint.expression.constant
                if constant != rules[index].constraint.expression.constant { changed.append(reference) }
                rules[index].handle = handle
                references[handle] = reference
            }
            for rule in old {
                remove(rule)
            }
            source.rules = rules
        }
        updateConstants(of: changed)
        // Items' own rules define their sizes in a term or two, which keeps the rows that build on them short.
        for reference in added.filter({ $0.rule.origin != .constraint })
            + added.filter({ $0.rule.origin == .constraint })
        {
            add(reference)
        }
    }

    /// Logs each conflict once, and only if it is still there: one that a later step of layout ends is no mistake.
    func logConflicts() {
        for (handle, report) in reports.sorted(by: { $0.key < $1.key }) {
            guard let rule = references[handle]?.rule, !holds(rule.constraint) else { continue }
            reports[handle] = nil
            Log.warning(report)
        }
    }

    private func add(_ reference: Reference) {
        while reference.rule.handle == nil {
            do {
                register(try solver.add(reference.rule.constraint), for: reference)
            } catch {
                resolve(error.handles.compactMap { references[$0] } + [reference])
            }
        }
    }

    private func updateConstants(of changed: [Reference]) {
        while true {
            do {
                return try solver.setConstants(
                    changed.compactMap { reference in
                        reference.rule.handle.map { ($0, reference.rule.constraint.expression.constant) }
                    })
            } catch {
                resolve(error.handles.compactMap { references[$0] })
            }
        }
    }

    private func register(_ handle: ConstraintSolver.Handle, for reference: Reference) {
        reference.rule.handle = handle
        references[handle] = reference
    }

    private func remove(_ rule: LayoutRule) {
        guard let handle = rule.handle else { return }
        solver.remove(handle)
        references[handle] = nil
        reports[handle] = nil
    }

    /// Breaks the newest of the constraints in a conflict.
    private func resolve(_ conflict: [Reference]) {
        let ordered = conflict.sorted { ($0.rule.origin, $0.source.serial) < ($1.rule.origin, $1.source.serial) }
        guard let broken = ordered.last else { stop("Auto Layout met a conflict between no constraints.") }
        remove(broken.rule)
        var weakened = broken.rule.constraint
        weakened.priority = Self.brokenPriority
        guard let handle = try? solver.add(weakened) else { stop("Auto Layout could not add an optional constraint.") }
        register(handle, for: broken)
        let list = ordered.map { "    \(describe($0))\n" }.joined()
        reports[handle] = "Unable to satisfy these constraints at once:\n\(list)Breaking \(describe(broken))"
    }

    private func holds(_ constraint: ConstraintSolver.Constraint) -> Bool {
        let value = constraint.expression.terms.reduce(constraint.expression.constant) {
            $0 + $1.coefficient * solver.value(of: $1.variable)
        }
        let isTooLow = value < -Self.tolerance && constraint.relation != .atMost
        let isTooHigh = value > Self.tolerance && constraint.relation != .atLeast
        return !isTooLow && !isTooHigh
    }

    private func describe(_ reference: Reference) -> String {
        let name = reference.source.item?.layoutName ?? "a view"
        let value = CGFloat(-reference.rule.constraint.expression.constant).layoutText
        switch reference.rule.origin {
        case .frame(let dimension):
            return
                "\(name).\(LayoutDimension.allCases[dimension]) == \(value), from its frame (translatesAutoresizingMaskIntoConstraints is true)"
        case .guide: return "\(name) follows its view"
        case .nonNegativeSize: return "\(name) cannot have a negative size"
        case .content: return "\(name) has content that measures \(value)"
        case .constraint: return reference.source.constraint?.summary ?? "a constraint"
        }
    }
}
