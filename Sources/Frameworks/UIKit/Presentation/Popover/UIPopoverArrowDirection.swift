/// The ways in which a popover's arrow may point.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }

    public static let up: Self = Self(rawValue: 1 << 0)
    public static let down: Self = Self(rawValue: 1 << 1)
    public static let left: Self = Self(rawValue: 1 << 2)
    public static let right: Self = Self(rawValue: 1 << 3)
    public static let any: Self = [.up, .down, .left, .right]
    public static let unknown: Self = Self(rawValue: .max)
}
