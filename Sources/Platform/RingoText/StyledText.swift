import RingoRuntime

/// Text with everything that decides where its glyphs go. Colours are left out, so that they do not split the cache.
package struct StyledText: Hashable, Sendable {
    /// A stretch of text in one style.
    package struct Run: Hashable, Sendable {
        package var text: String
        package var face: FontFace
        /// The font's own gap between lines.
        package var leading: CGFloat = 0
        /// Space added to each character.
        package var kerning: CGFloat = 0
        /// How far the run is raised.
        package var baselineOffset: CGFloat = 0
        /// Room kept clear in place of each character, for a picture. Its y is the height of its bottom edge.
        package var placeholder: CGRect?
        /// A paragraph takes this from its first run.
        package var paragraph: ParagraphFormat = ParagraphFormat()

        package init(_ text: String, face: FontFace) {
            self.text = text
            self.face = face
        }
    }

    /// What becomes of the text that does not fit on the last line allowed.
    package enum Overflow: Hashable, Sendable {
        /// The line breaks as usual and the rest is dropped.
        case drop
        /// The line runs on past the margin.
        case clip
        case truncateHead
        case truncateMiddle
        case truncateTail
    }

    package var runs: [Run]
    /// Zero means no limit.
    package var lineLimit: Int = 0
    package var overflow: Overflow = .truncateTail
    package var breaksWithinWords: Bool = false
    /// Moves a word down to join one that would stand alone on the second of two lines, as iOS's labels do.
    package var avoidsOrphans: Bool = true

    package init(runs: [Run]) {
        self.runs = runs
    }
}

/// The margins and spacing of a paragraph.
package struct ParagraphFormat: Hashable, Sendable {
    package enum Alignment: Hashable, Sendable {
        case left
        case center
        case right
        case justified
    }

    package var alignment: Alignment = .left
    /// Nil takes the direction of the first letter.
    package var isRightToLeft: Bool?
    package var lineSpacing: CGFloat = 0
    /// The distance between baselines, whatever the fonts; the first line keeps its own height.
    package var linePitch: CGFloat?
    package var lineHeightMultiple: CGFloat = 0
    package var minimumLineHeight: CGFloat = 0
    package var maximumLineHeight: CGFloat = 0
    package var spacingBefore: CGFloat = 0
    package var spacingAfter: CGFloat = 0
    package var firstLineIndent: CGFloat = 0
    package var indent: CGFloat = 0

    package init() {}
}
