import QuartzCore

/// The sizes of a tab bar, in points. Measured on iOS 16 and 18, and on iPadOS 16.
@MainActor enum TabBarMetrics {
    /// Each tab's frame is inset from its slot by this much.
    private static let sideInset: CGFloat = 2
    private static let topInset: CGFloat = 1
    /// On an iPad the row of tabs reaches this far into the home indicator's inset.
    private static let padOverlap: CGFloat = 5

    private static var isPad: Bool { System.configuration.device.idiom == .pad }

    /// A television is seen from across a room. An estimate.
    static var inlineScale: CGFloat { System.configuration.device.idiom == .tv ? 2 : 1 }

    /// The same in every orientation.
    static var rowHeight: CGFloat { (isPad ? 50 : 49) * inlineScale }

    /// The middle of an icon that stands beside its label, from the top of the tab's frame.
    static var inlineCenterY: CGFloat { (isPad ? 25.5 : 24) * inlineScale }

    static func height(safeBottom: CGFloat) -> CGFloat {
        rowHeight + max(safeBottom - (isPad ? padOverlap : 0), 0)
    }

    /// How many tabs fit, More included.
    static func capacity(for traits: UITraitCollection) -> Int {
        traits.horizontalSizeClass == .regular && traits.verticalSizeClass == .regular ? 8 : 5
    }

    /// Stacked tabs have equal slots. Inline ones have equal gaps, between each other and at both ends.
    static func frames(contentWidths: [CGFloat], from start: CGFloat, to end: CGFloat, isInline: Bool) -> [CGRect] {
        let count = CGFloat(contentWidths.count)
        let gap = (end - start - contentWidths.reduce(0, +)) / (count + 1)
        let hasEqualGaps = isInline && gap > 2 * sideInset
        var x = hasEqualGaps ? start + gap / 2 : start
        return contentWidths.map { contentWidth in
            let width = hasEqualGaps ? contentWidth + gap : (end - start) / count
            defer { x += width }
            return CGRect(x: x + sideInset, y: topInset, width: width - 2 * sideInset, height: rowHeight - topInset)
        }
    }
}
