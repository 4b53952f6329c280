/// A sparse system of equations, each giving one basic variable in terms of others. All other variables are zero.
///
/// Rows of non-negative variables form the simplex tableau proper, and mention only non-basic, non-negative
/// variables. Rows of free variables are definitions: they may mention anything, basic or not, so long as no cycle
/// forms, and pivots leave them alone. That keeps a chain of n views at n short rows, where a textbook Cassowary
/// tableau has n rows of n terms.
final class Tableau {
    enum Kind {
        /// A position or a size, of either sign.
        case free
        /// Slack or error, never negative.
        case nonNegative
        /// The marker of a required equality, always zero.
        case zero
    }

    private struct Slot {
        var kind: Kind
        var isBasic: Bool = false
        var row: LinearExpression = LinearExpression()
        /// The basic variables whose rows mention this one, apart from definitions.
        var column: VariableSet = VariableSet()
        var definitions: VariableSet = VariableSet()
        /// What one more unit of this non-basic variable adds to the objective.
        var cost: Cost = Cost()
        var value: Double = 0
        var isTouched: Bool = false
        var lastVisit: Int = 0
    }

    /// Values within this many points of a bound meet it.
    static let tolerance: Double = 1e-6

    /// Basic variables that may be out of bounds.
    var suspects: VariableSet = VariableSet()
    /// Non-basic variables that may lower the objective.
    var candidates: VariableSet = VariableSet()
    /// How many terms have been written or walked: a measure of effort that does not depend on the machine.
    private(set) var work: Int = 0

    private var slots: [Slot] = []
    private var vacancies: [SolverVariable] = []
    private var touched: [SolverVariable] = []
    private var visit: Int = 0

    // MARK: Variables

    func makeVariable(_ kind: Kind) -> SolverVariable {
        guard let vacancy = vacancies.popLast() else {
            slots.append(Slot(kind: kind))
            return slots.count - 1
        }
        slots[vacancy] = Slot(kind: kind, isTouched: slots[vacancy].isTouched)
        return vacancy
    }

    /// Gives up a variable on which the others no longer depend.
    func discard(_ variable: SolverVariable) {
        substitute(variable, with: slots[variable].isBasic ? takeRow(of: variable) : LinearExpression())
        slots[variable].cost = Cost()
        vacancies.append(variable)
    }

    func kind(of variable: SolverVariable) -> Kind { slots[variable].kind }
    func isBasic(_ variable: SolverVariable) -> Bool { slots[variable].isBasic }
    func row(of variable: SolverVariable) -> LinearExpression { slots[variable].row }
    func column(of variable: SolverVariable) -> [SolverVariable] { slots[variable].column.members }
    func definitions(using variable: SolverVariable) -> [SolverVariable] { slots[variable].definitions.members }
    func cost(of variable: SolverVariable) -> Cost { slots[variable].cost }

    /// The value as of the last `updateValues()`.
    func value(of variable: SolverVariable) -> Double { slots[variable].value }

    // MARK: Rows

    func setRow(of basic: SolverVariable, to row: LinearExpression) {
        slots[basic].isBasic = true
        add(row, times: 1, toRowOf: basic)
    }

    func takeRow(of basic: SolverVariable) -> LinearExpression {
        let row = exchange(&slots[basic].row, with: LinearExpression())
        slots[basic].isBasic = false
        for term in row.terms {
            unlink(term.variable, from: basic)
        }
        touch(basic)
        return row
    }

    /// Makes `entering` basic in place of `leaving`, whose row mentions it.
    func pivot(entering: SolverVariable, leaving: SolverVariable) {
        var equation = takeRow(of: leaving)
        equation.add(leaving, times: -1)
        let row = equation.solved(for: entering)
        for basic in column(of: entering) {
            replace(entering, with: row, inRowOf: basic)
        }
        setRow(of: entering, to: row)
        addCost(exchange(&slots[entering].cost, with: Cost()), times: 1, to: entering)
    }

    /// Rewrites every row that mentions `variable`, definitions included.
    func substitute(_ variable: SolverVariable, with row: LinearExpression) {
        for basic in column(of: variable) + definitions(using: variable) {
            replace(variable, with: row, inRowOf: basic)
        }
    }

    /// Redefines `variable` to be greater by `delta`, which is how a constraint's constant changes.
    func shift(_ variable: SolverVariable, by delta: Double) {
        if slots[variable].isBasic { addConstant(delta, toRowOf: variable) }
        for basic in column(of: variable) + definitions(using: variable) {
            addConstant(-delta * slots[basic].row.coefficient(of: variable), toRowOf: basic)
        }
    }

    /// Adds a multiple of `variable` to the objective.
    func addCost(_ cost: Cost, times factor: Double, to variable: SolverVariable) {
        guard !cost.isZero else { return }
        guard slots[variable].isBasic else {
            work += 1
            slots[variable].cost.add(cost, times: factor)
            if slots[variable].kind == .nonNegative, slots[variable].cost.isNegative { candidates.insert(variable) }
            return
        }
        for term in slots[variable].row.terms {
            addCost(cost, times: factor * term.coefficient, to: term.variable)
        }
    }

    private func replace(_ variable: SolverVariable, with row: LinearExpression, inRowOf basic: SolverVariable) {
        let factor = slots[basic].row.coefficient(of: variable)
        slots[basic].row.add(variable, times: -factor)
        unlink(variable, from: basic)
        add(row, times: factor, toRowOf: basic)
    }

    private func add(_ row: LinearExpression, times factor: Double, toRowOf basic: SolverVariable) {
        work += row.terms.count
        for term in row.terms {
            switch slots[basic].row.add(term.variable, times: term.coefficient * factor) {
            case 1: link(term.variable, to: basic)
            case -1: unlink(term.variable, from: basic)
            default: break
            }
        }
        addConstant(row.constant * factor, toRowOf: basic)
    }

    private func addConstant(_ amount: Double, toRowOf basic: SolverVariable) {
        work += 1
        slots[basic].row.constant += amount
        touch(basic)
        if isOutOfBounds(basic) { suspects.insert(basic) }
    }

    func isOutOfBounds(_ variable: SolverVariable) -> Bool {
        switch slots[variable].kind {
        case .free: false
        case .nonNegative: slots[variable].row.constant < -Self.tolerance
        case .zero: abs(slots[variable].row.constant) > Self.tolerance
        }
    }

    private func link(_ variable: SolverVariable, to basic: SolverVariable) {
        if slots[basic].kind == .free {
            slots[variable].definitions.insert(basic)
        } else {
            slots[variable].column.insert(basic)
        }
    }

    private func unlink(_ variable: SolverVariable, from basic: SolverVariable) {
        if slots[basic].kind == .free {
            slots[variable].definitions.remove(basic)
        } else {
            slots[variable].column.remove(basic)
        }
    }

    private func touch(_ variable: SolverVariable) {
        guard !slots[variable].isTouched else { return }
        slots[variable].isTouched = true
        touched.append(variable)
    }

    // MARK: Walking definitions

    /// The same expression in terms of non-basic variables only.
    func expand(_ expression: LinearExpression) -> LinearExpression {
        var weights: [SolverVariable: Double] = [:]
        for term in expression.terms {
            weights[term.variable] = term.coefficient
        }
        var result = LinearExpression(constant: expression.constant)
        var leaves: [SolverVariable] = []
        for variable in dependencies(of: expression.terms.map(\.variable)).reversed() {
            guard slots[variable].isBasic else {
                leaves.append(variable)
                continue
            }
            let weight = weights[variable] ?? 0
            result.constant += weight * slots[variable].row.constant
            for term in slots[variable].row.terms {
                weights[term.variable, default: 0] += weight * term.coefficient
            }
        }
        for leaf in leaves.sorted() {
            result.add(leaf, times: weights[leaf] ?? 0)
        }
        return result
    }

    /// The variables and all that their rows lead to, each after those that it mentions.
    func dependencies(of variables: [SolverVariable]) -> [SolverVariable] {
        postorder(from: variables) { variable, index in
            index < slots[variable].row.terms.count ? slots[variable].row.terms[index].variable : nil
        }
    }

    /// Evaluates what has changed since the last call, and returns the free variables that have a new value.
    func updateValues() -> [SolverVariable] {
        let affected = postorder(from: exchange(&touched, with: [])) { variable, index in
            index < slots[variable].definitions.members.count ? slots[variable].definitions.members[index] : nil
        }
        var changed: [SolverVariable] = []
        for variable in affected.reversed() {
            var value = slots[variable].row.constant
            if slots[variable].kind == .free {
                for term in slots[variable].row.terms {
                    value += term.coefficient * slots[term.variable].value
                }
                if value != slots[variable].value { changed.append(variable) }
            }
            slots[variable].value = value
            slots[variable].isTouched = false
        }
        return changed
    }

    /// A depth-first walk on a stack of its own, since chains can be thousands of views long.
    private func postorder(
        from roots: [SolverVariable], successor: (SolverVariable, _ index: Int) -> SolverVariable?
    ) -> [SolverVariable] {
        visit += 1
        var order: [SolverVariable] = []
        var stack: [(variable: SolverVariable, index: Int)] = []
        for root in roots where slots[root].lastVisit != visit {
            slots[root].lastVisit = visit
            stack.append((root, 0))
            while let (variable, index) = stack.popLast() {
                work += 1
                guard let next = successor(variable, index) else {
                    order.append(variable)
                    continue
                }
                stack.append((variable, index + 1))
                guard slots[next].lastVisit != visit else { continue }
                slots[next].lastVisit = visit
                stack.append((next, 0))
            }
        }
        return order
    }
}
