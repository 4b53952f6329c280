import RingoRuntime

/// A font as the text engine knows it: which of the bundled families, how large and how heavy.
package struct FontFace: Hashable, Sendable {
    package enum Family: Hashable, Sendable {
        case sans
        case serif
        case monospaced
    }

    // San Francisco's vertical metrics, as fractions of the point size. Every family is set on them, so that a line
    // is as high as on iOS whichever font supplies its glyphs.
    private static let ascentRatio: CGFloat = 1950.0 / 2048
    private static let descentRatio: CGFloat = 494.0 / 2048
    private static let capHeightRatio: CGFloat = 1443.0 / 2048
    private static let xHeightRatio: CGFloat = 1078.0 / 2048

    package var family: Family
    package var size: CGFloat
    /// On OpenType's scale: 400 is regular and 700 bold.
    package var weight: Int
    package var isItalic: Bool
    package var hasMonospacedDigits: Bool

    package init(
        family: Family = .sans, size: CGFloat, weight: Int = 400, isItalic: Bool = false,
        hasMonospacedDigits: Bool = false
    ) {
        self.family = family
        self.size = size
        self.weight = weight
        self.isItalic = isItalic
        self.hasMonospacedDigits = hasMonospacedDigits
    }

    package var ascent: CGFloat { size * Self.ascentRatio }
    /// The depth below the baseline, as a positive length.
    package var descent: CGFloat { size * Self.descentRatio }
    package var capHeight: CGFloat { size * Self.capHeightRatio }
    package var xHeight: CGFloat { size * Self.xHeightRatio }
}
