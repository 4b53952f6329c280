/// The size and line pitch of each text style at each text size, as Apple publishes them.
enum DynamicTypeTable {
    /// One style's measures in points, from the smallest text size to the largest.
    private struct Row {
        let sizes: [CGFloat]
        let pitches: [CGFloat]
        /// The size on a 45 mm watch at its default text size.
        let watchSize: CGFloat
    }

    /// On a watch every style's pitch exceeds its size by this much.
    private static let watchLeading: CGFloat = 2.5

    private static let largeTitle: Row = Row(
        sizes: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
        pitches: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70], watchSize: 40)
    private static let title1: Row = Row(
        sizes: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
        pitches: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68], watchSize: 38)
    private static let title2: Row = Row(
        sizes: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
        pitches: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66], watchSize: 30)
    private static let title3: Row = Row(
        sizes: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
        pitches: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65], watchSize: 20)
    private static let body: Row = Row(
        sizes: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        pitches: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62], watchSize: 17)
    private static let callout: Row = Row(
        sizes: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
        pitches: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60], watchSize: 16)
    private static let subheadline: Row = Row(
        sizes: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
        pitches: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58], watchSize: 16)
    private static let footnote: Row = Row(
        sizes: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
        pitches: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52], watchSize: 14)
    private static let caption1: Row = Row(
        sizes: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
        pitches: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51], watchSize: 16)
    private static let caption2: Row = Row(
        sizes: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
        pitches: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48], watchSize: 15)

    static func measures(of style: UIFont.TextStyle, for traits: UITraitCollection) -> (size: CGFloat, pitch: CGFloat) {
        let row = row(for: style)
        let step = traits.preferredContentSizeCategory.step
        guard traits.isWatch else { return (row.sizes[step], row.pitches[step]) }
        let size = (row.watchSize * row.sizes[step] / row.sizes[UIContentSizeCategory.large.step]).rounded()
        return (size, size + watchLeading)
    }

    /// How much larger than at the default text size things that go with `style` should be.
    static func growth(of style: UIFont.TextStyle, for traits: UITraitCollection) -> CGFloat {
        let pitches = row(for: style).pitches
        return pitches[traits.preferredContentSizeCategory.step] / pitches[UIContentSizeCategory.large.step]
    }

    private static func row(for style: UIFont.TextStyle) -> Row {
        switch style {
        case .largeTitle: largeTitle
        case .title1: title1
        case .title2: title2
        case .title3: title3
        case .callout: callout
        case .subheadline: subheadline
        case .footnote: footnote
        case .caption1: caption1
        case .caption2: caption2
        default: body
        }
    }
}
