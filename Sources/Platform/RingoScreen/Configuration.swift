package enum Orientation: String, Codable, Sendable, CaseIterable {
    case portrait, landscape
}

package enum Appearance: String, Codable, Sendable, CaseIterable {
    case light, dark
}

/// The Dynamic Type sizes, smallest first.
package enum TextSize: String, Codable, Sendable, CaseIterable {
    case xs, s, m, l, xl, xxl, xxxl, ax1, ax2, ax3, ax4, ax5
}

/// The device and the user's settings under which an app runs.
package struct Configuration: Codable, Sendable, Hashable {
    package var device: Device
    package var orientation: Orientation
    package var appearance: Appearance
    package var textSize: TextSize
    package var boldText: Bool
    /// An identifier such as `en_US` or `ja`.
    package var locale: String

    package init(
        device: Device = .iPhone16, orientation: Orientation = .portrait, appearance: Appearance = .light,
        textSize: TextSize = .l, boldText: Bool = false, locale: String = "en_US"
    ) {
        self.device = device
        self.orientation = orientation
        self.appearance = appearance
        self.textSize = textSize
        self.boldText = boldText
        self.locale = locale
    }

    package var metrics: ScreenMetrics { device.metrics(in: orientation) }

    /// The language part of the locale, such as `ja`.
    package var language: String { locale.prefix { $0.isLetter }.lowercased() }
}
