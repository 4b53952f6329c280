/// Solves linear constraints with priorities, incrementally, by the Cassowary method (Badros, Borning and Stuckey).
///
/// The solution is optimal after every call. Each step works only on the rows that it affects, so unrelated
/// constraints do not slow one another. Ties go to the highest variable, which rules out cycling (Bland's rule).
final class ConstraintSolver {
    enum Relation {
        case atMost
        case equal
        case atLeast
    }

    /// Says that `expression` stands in `relation` to zero.
    struct Constraint {
        var expression: LinearExpression
        var relation: Relation
        /// Nil for a required constraint.
        var priority: Float?
        /// For an optional equality, the priority of not being too large, if that differs.
        var excessPriority: Float?
        /// How much its error counts against others of the same priority.
        var weight: Double = 1
    }

    /// Names a constraint that has been added.
    typealias Handle = SolverVariable

    /// Required constraints that cannot all hold. The call that throws this leaves the constraints as they were.
    struct Conflict: Error {
        /// Without the constraint that was being added, if any.
        var handles: [Handle]
    }

    /// The constraint is the equation `marker = sign * expression + error`, and its handle is the marker.
    private struct Record {
        var sign: Double
        var constant: Double
        var error: SolverVariable?
        var cost: Cost = Cost()
        /// An optional equality can miss in either direction, and its marker is the excess.
        var markerCost: Cost = Cost()
    }

    private let tableau: Tableau = Tableau()
    private var records: [Handle: Record] = [:]

    /// Effort so far, in terms written or walked.
    var work: Int { tableau.work }

    func makeVariable() -> SolverVariable {
        tableau.makeVariable(.free)
    }

    /// Gives up a variable that no constraint mentions any more.
    func discard(_ variable: SolverVariable) {
        tableau.discard(variable)
    }

    /// Brings `value(of:)` up to date, and returns the variables that changed.
    func updateValues() -> [SolverVariable] {
        tableau.updateValues()
    }

    func value(of variable: SolverVariable) -> Double {
        tableau.value(of: variable)
    }

    // MARK: Adding

    func add(_ constraint: Constraint) throws(Conflict) -> Handle {
        let isExact = constraint.relation == .equal && constraint.priority == nil
        let marker = tableau.makeVariable(isExact ? .zero : .nonNegative)
        var record = Record(sign: constraint.relation == .atMost ? -1 : 1, constant: constraint.expression.constant)
        if let priority = constraint.priority {
            record.error = tableau.makeVariable(.nonNegative)
            record.cost = Cost(priority: priority, amount: constraint.weight)
            if constraint.relation == .equal {
                record.markerCost = Cost(priority: constraint.excessPriority ?? priority, amount: constraint.weight)
            }
        }
        records[marker] = record

        var (equation, subject) = chooseSubject(in: constraint.expression)
        equation.scale(by: record.sign)
        if subject == nil, record.error == nil {
            try addRequired(marker, equalTo: equation)
            return marker
        }
        equation.add(marker, times: -1)
        if let error = record.error {
            equation.add(error, times: 1)
            if subject == nil, equation.constant < 0 { subject = error }
        }
        tableau.setRow(of: subject ?? marker, to: equation.solved(for: subject ?? marker))
        addErrors(of: record, marker: marker, times: 1)
        optimize()
        return marker
    }

    /// Finds a free variable for the expression to define. One that nothing mentions yet needs no expansion.
    private func chooseSubject(in expression: LinearExpression) -> (LinearExpression, SolverVariable?) {
        let fresh = expression.terms.last {
            !tableau.isBasic($0.variable) && tableau.definitions(using: $0.variable).isEmpty
        }
        if let fresh { return (expression, fresh.variable) }
        let expanded = tableau.expand(expression)
        return (expanded, expanded.terms.last { tableau.kind(of: $0.variable) == .free }?.variable)
    }

    /// Adds the constraint with a constant that it already meets, then moves that to the real one.
    private func addRequired(_ marker: Handle, equalTo expression: LinearExpression) throws(Conflict) {
        var row = expression
        let isExact = tableau.kind(of: marker) == .zero
        let excess = isExact ? row.constant : min(row.constant, 0)
        row.constant -= excess
        tableau.setRow(of: marker, to: row)
        // An equality's marker may stay basic only while nothing in its row can move.
        let direction: Double = excess > 0 ? -1 : 1
        if isExact, let entering = cheapest(in: row, toward: direction) ?? cheapest(in: row, toward: -direction) {
            tableau.pivot(entering: entering, leaving: marker)
        }
        guard excess != 0 else { return }
        do {
            try shift([(marker, excess)])
        } catch {
            remove(marker)
            throw Conflict(handles: error.handles.filter { $0 != marker })
        }
    }

    private func addErrors(of record: Record, marker: Handle, times factor: Double) {
        guard let error = record.error else { return }
        tableau.addCost(record.cost, times: factor, to: error)
        tableau.addCost(record.markerCost, times: factor, to: marker)
    }

    // MARK: Removing

    func remove(_ handle: Handle) {
        guard let record = records.removeValue(forKey: handle) else { return }
        addErrors(of: record, marker: handle, times: -1)
        // The marker and the error occur in the same equation only, so eliminating either eliminates it.
        let variables = [handle] + (record.error.map { [$0] } ?? [])
        let eliminated = variables.first(where: tableau.isBasic) ?? handle
        if !tableau.isBasic(eliminated) { isolate(eliminated) }
        tableau.discard(eliminated)
        for variable in variables where variable != eliminated {
            tableau.discard(variable)
        }
        optimize()
    }

    /// Gathers a non-basic marker into one equation, keeping the others within their bounds.
    private func isolate(_ marker: Handle) {
        let redundant = tableau.column(of: marker).last { tableau.kind(of: $0) == .zero }
        if let leaving = redundant ?? tightest(for: marker, toward: 1) ?? tightest(for: marker, toward: -1) {
            return tableau.pivot(entering: marker, leaving: leaving)
        }
        // Of the definitions that use it, only one that leans on none of the others can go without making a cycle.
        let users = tableau.definitions(using: marker)
        let ordered = users.count > 1 ? tableau.dependencies(of: users) : users
        guard let freed = ordered.first(where: { tableau.row(of: $0).coefficient(of: marker) != 0 }) else { return }
        var equation = tableau.takeRow(of: freed)
        equation.add(freed, times: -1)
        tableau.substitute(marker, with: equation.solved(for: marker))
    }

    // MARK: Changing constants

    /// Changes several constants at once, so that they need not agree with each other's old values.
    func setConstants(_ changes: [(handle: Handle, constant: Double)]) throws(Conflict) {
        try shift(
            changes.compactMap { handle, constant in
                records[handle].map { (handle, $0.sign * (constant - $0.constant)) }
            })
        for (handle, constant) in changes {
            records[handle]?.constant = constant
        }
    }

    private func shift(_ deltas: [(marker: Handle, delta: Double)]) throws(Conflict) {
        for (marker, delta) in deltas {
            tableau.shift(marker, by: delta)
        }
        guard let conflict = restoreBounds() else { return }
        for (marker, delta) in deltas {
            tableau.shift(marker, by: -delta)
        }
        _ = restoreBounds()
        throw conflict
    }

    // MARK: Simplex

    /// The primal method: lowers the objective while staying within bounds.
    private func optimize() {
        while let entering = tableau.candidates.popHighest() {
            guard tableau.kind(of: entering) == .nonNegative, tableau.cost(of: entering).isNegative,
                let leaving = tightest(for: entering, toward: 1)
            else { continue }
            tableau.pivot(entering: entering, leaving: leaving)
        }
    }

    /// The dual method: returns to within bounds while staying optimal. A row that cannot names the conflict.
    private func restoreBounds() -> Conflict? {
        while let leaving = tableau.suspects.popHighest() {
            guard tableau.isOutOfBounds(leaving) else { continue }
            let row = tableau.row(of: leaving)
            guard let entering = cheapest(in: row, toward: row.constant < 0 ? 1 : -1) else {
                tableau.suspects.insert(leaving)
                return Conflict(handles: ([leaving] + row.terms.map(\.variable)).filter { records[$0] != nil })
            }
            tableau.pivot(entering: entering, leaving: leaving)
        }
        return nil
    }

    /// The basic variable that first reaches zero as `variable` moves in `direction`.
    private func tightest(for variable: SolverVariable, toward direction: Double) -> SolverVariable? {
        var best: (basic: SolverVariable, distance: Double)?
        for basic in tableau.column(of: variable) {
            let row = tableau.row(of: basic)
            let rate = -direction * row.coefficient(of: variable)
            guard rate > 0 else { continue }
            let distance = max(row.constant, 0) / rate
            if distance <= (best?.distance ?? .infinity) + LinearExpression.negligible { best = (basic, distance) }
        }
        return best?.basic
    }

    /// The variable that moves `row` in `direction` at the least cost.
    private func cheapest(in row: LinearExpression, toward direction: Double) -> SolverVariable? {
        var best: (variable: SolverVariable, rate: Double)?
        for term in row.terms where tableau.kind(of: term.variable) == .nonNegative {
            let rate = term.coefficient * direction
            guard rate > 0 else { continue }
            if let best {
                var saving = tableau.cost(of: best.variable)
                saving.add(tableau.cost(of: term.variable), times: -best.rate / rate)
                if saving.isNegative { continue }
            }
            best = (term.variable, rate)
        }
        return best?.variable
    }
}
