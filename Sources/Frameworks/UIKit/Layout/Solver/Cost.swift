/// An amount of error at each priority. Any error at one priority outweighs all error at those beneath it.
struct Cost {
    private struct Level {
        var priority: Float
        var amount: Double
    }

    /// Highest priority first, and none with an amount of zero.
    private var levels: [Level] = []

    init() {}

    init(priority: Float, amount: Double) {
        levels = [Level(priority: priority, amount: amount)]
    }

    var isZero: Bool { levels.isEmpty }
    var isNegative: Bool { !levels.isEmpty && levels[0].amount < 0 }

    mutating func add(_ other: Cost, times factor: Double) {
        var index = 0
        for level in other.levels {
            while index < levels.count, levels[index].priority > level.priority {
                index += 1
            }
            if index == levels.count || levels[index].priority != level.priority {
                levels.insert(Level(priority: level.priority, amount: 0), at: index)
            }
            levels[index].amount += level.amount * factor
            if abs(levels[index].amount) < LinearExpression.negligible { levels.remove(at: index) }
        }
    }
}
