extension Subscribers {
    /// How many values a subscriber is ready for. Arithmetic saturates at none and at unlimited.
    public struct Demand: Hashable, Comparable, Sendable {
        /// The number of values, or nil for no limit.
        public let max: Int?

        public static let unlimited: Demand = Demand(max: nil)
        public static let none: Demand = Demand(max: 0)

        public static func max(_ value: Int) -> Demand {
            precondition(value >= 0, "Demand cannot be negative, but is \(value).")
            return Demand(max: value)
        }

        public static func < (lhs: Demand, rhs: Demand) -> Bool {
            guard let left = lhs.max else { return false }
            return rhs.max.map { left < $0 } ?? true
        }

        public static func + (lhs: Demand, rhs: Demand) -> Demand {
            guard let left = lhs.max, let right = rhs.max else { return .unlimited }
            let (sum, overflow) = left.addingReportingOverflow(right)
            return overflow ? .unlimited : .max(sum)
        }

        public static func - (lhs: Demand, rhs: Int) -> Demand {
            lhs.max.map { .max(Swift.max(0, $0 - rhs)) } ?? .unlimited
        }

        public static func += (lhs: inout Demand, rhs: Demand) {
            lhs = lhs + rhs
        }

        public static func -= (lhs: inout Demand, rhs: Int) {
            lhs = lhs - rhs
        }

        public static func > (lhs: Demand, rhs: Int) -> Bool {
            lhs.max.map { $0 > rhs } ?? true
        }
    }
}
