/// An unknown of the solver: an index into its table.
typealias SolverVariable = Int

/// A constant plus a sparse sum of terms, kept sorted by variable.
struct LinearExpression {
    struct Term: Equatable {
        var variable: SolverVariable
        var coefficient: Double
    }

    /// Coefficients smaller than this are rounding error.
    static let negligible: Double = 1e-9

    var constant: Double = 0
    private(set) var terms: [Term] = []

    init(constant: Double = 0) {
        self.constant = constant
    }

    func coefficient(of variable: SolverVariable) -> Double {
        let index = position(of: variable)
        return index < terms.count && terms[index].variable == variable ? terms[index].coefficient : 0
    }

    /// Returns the change in the number of terms: 1, 0 or -1.
    @discardableResult
    mutating func add(_ variable: SolverVariable, times coefficient: Double) -> Int {
        let index = position(of: variable)
        guard index < terms.count, terms[index].variable == variable else {
            guard abs(coefficient) >= Self.negligible else { return 0 }
            terms.insert(Term(variable: variable, coefficient: coefficient), at: index)
            return 1
        }
        terms[index].coefficient += coefficient
        guard abs(terms[index].coefficient) < Self.negligible else { return 0 }
        terms.remove(at: index)
        return -1
    }

    mutating func scale(by factor: Double) {
        constant *= factor
        for index in terms.indices {
            terms[index].coefficient *= factor
        }
    }

    /// Reads the expression as equal to zero, and returns what `variable` then equals.
    func solved(for variable: SolverVariable) -> LinearExpression {
        let coefficient = coefficient(of: variable)
        var result = self
        result.add(variable, times: -coefficient)
        result.scale(by: -1 / coefficient)
        return result
    }

    private func position(of variable: SolverVariable) -> Int {
        var low = 0
        var high = terms.count
        while low < high {
            let middle = (low + high) / 2
            if terms[middle].variable < variable { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
