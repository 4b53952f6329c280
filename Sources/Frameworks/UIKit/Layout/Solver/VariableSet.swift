/// A sorted set of variables. Unlike a hashed set's, its order is the same in every run.
struct VariableSet {
    private(set) var members: [SolverVariable] = []

    mutating func insert(_ variable: SolverVariable) {
        let index = position(of: variable)
        if index == members.count || members[index] != variable { members.insert(variable, at: index) }
    }

    mutating func remove(_ variable: SolverVariable) {
        let index = position(of: variable)
        if index < members.count, members[index] == variable { members.remove(at: index) }
    }

    mutating func popHighest() -> SolverVariable? {
        members.popLast()
    }

    private func position(of variable: SolverVariable) -> Int {
        var low = 0
        var high = members.count
        while low < high {
            let middle = (low + high) / 2
            if members[middle] < variable { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
