import QuartzCore

/// The sizes, fonts and colours of an alert or an action sheet. Lengths were measured on iOS 16 and 17.
struct AlertMetrics {
    static let cornerRadius: CGFloat = 13.4
    static let textInset: CGFloat = 16
    static let buttonTextInset: CGFloat = 12

    /// Around an action sheet, and above its cancel button.
    static let gap: CGFloat = 8

    /// The spring read from Core Animation by Flutter's authors.
    static var curve: TimingCurve { .spring(mass: 1, stiffness: 522.35, damping: 45.71, initialVelocity: 0) }
    static let entryScale: CGFloat = 1.2

    static let dimming: UIColor = .adaptive(light: .shade(0x000000, 0.2), dark: .shade(0x000000, 0.48))
    static let divider: UIColor = .adaptive(light: .shade(0x000000, 0.255), dark: .shade(0xFFFFFF, 0.15))
    static let highlight: UIColor = .adaptive(light: .shade(0x000000, 0.08), dark: .shade(0xFFFFFF, 0.14))
    static let cancelBackground: UIColor = .adaptive(light: .white, dark: .shade(0x2C2C2E))
    static let fieldBackground: UIColor = .adaptive(light: .white, dark: .shade(0x1C1C1E))
    static let fieldBorder: UIColor = .adaptive(light: .shade(0xB4B4B4), dark: .shade(0x545458))

    static let fieldInset: CGFloat = 15.67
    static let fieldTextInset: CGFloat = 7
    static let fieldCornerRadius: CGFloat = 7
    static let roomAroundFields: CGFloat = 13.33

    /// Not measured.
    static let popoverWidth: CGFloat = 304

    private static let alertWidth: CGFloat = 270
    private static let accessibilityAlertWidth: CGFloat = 310
    private static let widestActionSheet: CGFloat = 424

    let isAlert: Bool
    let traits: UITraitCollection

    /// The baselines of the header: the first from the top, the message's from the title's last, and the room below.
    var firstBaseline: CGFloat { scaled(isAlert ? 36 : 27) }
    var messageBaseline: CGFloat { scaled(isAlert ? 20 : 22) }
    func roomBelowHeader(hasTitleAndMessage: Bool) -> CGFloat { scaled(isAlert ? 24 : hasTitleAndMessage ? 28 : 17) }

    var titleLinePitch: CGFloat { scaled(isAlert ? 22 : 18) }
    var messageLinePitch: CGFloat { scaled(isAlert ? 16 : 18) }
    var fieldPitch: CGFloat { 34.5 * growth }
    var buttonHeight: CGFloat { scaled(isAlert ? 44 : 57) }

    var titleFont: UIFont { font(isAlert ? 17 : 13, .semibold) }
    var messageFont: UIFont { font(13, .regular) }
    var fieldFont: UIFont { font(17, .regular) }
    var headerColor: UIColor { isAlert ? .label : .secondaryLabel }
    func buttonFont(isBold: Bool) -> UIFont { font(isAlert ? 17 : 20, isBold ? .semibold : .regular) }

    func width(in available: CGFloat) -> CGFloat {
        let alertWidth =
            traits.preferredContentSizeCategory.isAccessibilityCategory ? Self.accessibilityAlertWidth : Self.alertWidth
        return min(available, isAlert ? alertWidth : Self.widestActionSheet)
    }

    /// Everything grows with the body text, and nothing shrinks below its default size.
    private var growth: CGFloat {
        max(1, UIFont.preferredFont(forTextStyle: .body, compatibleWith: traits).pointSize / 17)
    }

    private func scaled(_ length: CGFloat) -> CGFloat { (length * growth).rounded() }
    private func font(_ size: CGFloat, _ weight: UIFont.Weight) -> UIFont {
        .systemFont(ofSize: scaled(size), weight: weight)
    }
}
