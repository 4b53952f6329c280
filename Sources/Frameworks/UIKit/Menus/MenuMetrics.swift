import QuartzCore

/// The measures, colours and motion of a menu.
@MainActor
struct MenuMetrics {
    // Measured on iOS 16.
    static let cornerRadius: CGFloat = 12
    static let screenMargin: CGFloat = 8
    static let groupGap: CGFloat = 8
    static let textInset: CGFloat = 16
    /// With the divider below it.
    static let rowPitch: CGFloat = 44
    /// A checkmark's centre is this far in, and it moves every title in by the column's width.
    static let markCenter: CGFloat = 56.0 / 3
    static let markColumn: CGFloat = 16
    /// In a bar a menu keeps its distance from a band of this height, whatever the size of the button.
    static let barAnchorHeight: CGFloat = 88.0 / 3
    static let shadowRadius: CGFloat = 58
    static let shadowOpacity: Float = 0.175
    static let divider: UIColor = .adaptive(light: .shade(0x000000, 0.255), dark: .shade(0xFFFFFF, 0.2))
    static let gap: UIColor = .adaptive(light: .shade(0x000000, 0.08), dark: .shade(0x000000, 0.16))

    // As in Flutter's imitation of iOS 18.
    static let anchorGap: CGFloat = 8
    static let holdDuration: TimeInterval = 0.4
    static let highlight: UIColor = .adaptive(light: .shade(0x323232, 0.1), dark: .shade(0xFFFFFF, 0.1))
    static let opening: TimingCurve = .spring(stiffness: 347.6, damping: 29.83)
    static let closing: TimingCurve = .spring(stiffness: 236, damping: 30.72)

    // Chosen by eye.
    static let imageColumn: CGFloat = 24
    static let imageGap: CGFloat = 8
    static let rowPadding: CGFloat = 11
    static let headingPadding: CGFloat = 9
    /// A menu may reach this far past a bar's button, so that the outermost one's meets the screen's margin.
    static let barAnchorOutset: CGFloat = 16
    static let closedScale: CGFloat = 0.2
    /// How a panel steps back while a submenu covers it.
    static let coveredScale: CGFloat = 0.97
    static let coveredAlpha: CGFloat = 0.4

    private static let standardBodySize: CGFloat = 17

    let traits: UITraitCollection

    /// The phone's standard width was measured on iOS 16; the others are as in Flutter's imitation.
    var width: CGFloat {
        let isPad = traits.userInterfaceIdiom == .pad
        return isAccessibilitySize ? (isPad ? 343 : 370) : (isPad ? 262 : 250)
    }

    var titleFont: UIFont { .preferredFont(forTextStyle: .body, compatibleWith: traits) }
    var subtitleFont: UIFont { .preferredFont(forTextStyle: .subheadline, compatibleWith: traits) }
    var headingFont: UIFont { .preferredFont(forTextStyle: .footnote, compatibleWith: traits) }

    /// How much marks and their columns grow with the text.
    var scale: CGFloat { max(1, titleFont.pointSize / Self.standardBodySize) }
    var lineLimit: Int { isAccessibilitySize ? 0 : 2 }

    /// At the largest sizes the titles need the whole width, so images are left out.
    var isAccessibilitySize: Bool { traits.preferredContentSizeCategory.isAccessibilityCategory }
}
