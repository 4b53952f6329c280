/// The kinds of text that a view may turn into links by itself.
public struct UIDataDetectorTypes: OptionSet, Sendable {
    public static let phoneNumber: Self = Self(rawValue: 1 << 0)
    public static let link: Self = Self(rawValue: 1 << 1)
    public static let address: Self = Self(rawValue: 1 << 2)
    public static let calendarEvent: Self = Self(rawValue: 1 << 3)
    public static let all: Self = Self(rawValue: .max)

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}
