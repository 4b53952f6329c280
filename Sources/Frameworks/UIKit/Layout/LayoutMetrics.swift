/// The standard distances of layout, in points, as Apple's Auto Layout Guide gives them.
enum LayoutMetrics {
    static let siblingSpacing: CGFloat = 8
    /// The widest readable line at the default text size.
    static let readableWidth: CGFloat = 672
    /// The size of body text that `readableWidth` is for.
    static let readableTextSize: CGFloat = 17
}
