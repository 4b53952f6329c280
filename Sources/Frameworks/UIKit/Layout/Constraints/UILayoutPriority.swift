/// How much a constraint matters, up to 1000, which makes it required.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
    public static let required: UILayoutPriority = UILayoutPriority(1000)
    public static let defaultHigh: UILayoutPriority = UILayoutPriority(750)
    public static let defaultLow: UILayoutPriority = UILayoutPriority(250)
    public static let fittingSizeLevel: UILayoutPriority = UILayoutPriority(50)

    public var rawValue: Float

    public init(rawValue: Float) {
        self.rawValue = rawValue
    }

    public init(_ rawValue: Float) {
        self.rawValue = rawValue
    }

    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.rawValue < rhs.rawValue }
    public static func + (lhs: Self, rhs: Float) -> Self { Self(lhs.rawValue + rhs) }
    public static func - (lhs: Self, rhs: Float) -> Self { Self(lhs.rawValue - rhs) }
    public static func += (lhs: inout Self, rhs: Float) { lhs.rawValue += rhs }
    public static func -= (lhs: inout Self, rhs: Float) { lhs.rawValue -= rhs }
}
