/// The text size that the user has chosen.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
    public static let unspecified: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "_UICTContentSizeCategoryUnspecified")
    public static let extraSmall: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryXS")
    public static let small: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryS")
    public static let medium: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryM")
    public static let large: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryL")
    public static let extraLarge: UIContentSizeCategory = UIContentSizeCategory(rawValue: "UICTContentSizeCategoryXL")
    public static let extraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryXXL")
    public static let extraExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryXXXL")
    public static let accessibilityMedium: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityM")
    public static let accessibilityLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityL")
    public static let accessibilityExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityXL")
    public static let accessibilityExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityXXL")
    public static let accessibilityExtraExtraExtraLarge: UIContentSizeCategory = UIContentSizeCategory(
        rawValue: "UICTContentSizeCategoryAccessibilityXXXL")

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public static let didChangeNotification: Notification.Name = Notification.Name(
        "UIContentSizeCategoryDidChangeNotification")
    public static let newValueUserInfoKey: String = "UIContentSizeCategoryNewValueKey"

    /// The twelve sizes, smallest first.
    package static let ordered: [UIContentSizeCategory] = [
        .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
        .accessibilityMedium, .accessibilityLarge, .accessibilityExtraLarge, .accessibilityExtraExtraLarge,
        .accessibilityExtraExtraExtraLarge,
    ]

    private static let defaultStep: Int = 3

    package init(_ size: TextSize) {
        self = Self.ordered[Array(TextSize.allCases).firstIndex(of: size) ?? Self.defaultStep]
    }

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    /// The position in `ordered`; an unspecified size counts as the default.
    package var step: Int { Self.ordered.firstIndex(of: self) ?? Self.defaultStep }

    public static func < (left: UIContentSizeCategory, right: UIContentSizeCategory) -> Bool {
        left.step < right.step
    }
}
