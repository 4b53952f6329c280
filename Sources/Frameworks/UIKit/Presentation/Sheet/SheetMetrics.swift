import QuartzCore

/// The sizes of a sheet.
enum SheetMetrics {
    // Measured on iOS 17.
    static let gapAboveSheet: CGFloat = 10
    static let cornerRadius: CGFloat = 10
    static let presenterInset: CGFloat = 16.4
    static let dimming: UIColor = UIColor { UIColor(white: 0, alpha: $0.userInterfaceStyle == .dark ? 0.29 : 0.12) }

    // Not measured.
    static let smallestPresenterTop: CGFloat = 30
    static let mediumHeightFraction: CGFloat = 0.56
    static let formSheetSize: CGSize = CGSize(width: 540, height: 620)
    static let pageSheetWidth: CGFloat = 704
    static let floatingMargin: CGFloat = 20
    static let grabberFrame: CGRect = CGRect(x: -18, y: 5, width: 36, height: 5)

    /// A released sheet goes to the stop nearest to where this many seconds at its speed would take it.
    static let projectionTime: CGFloat = 0.2

    /// Content that reaches its top faster than this, in points a second, bounces and leaves the sheet where it is.
    static let fastestHandOver: CGFloat = 800

    /// How far a sheet can be pulled beyond its last stop.
    static let overdragLimit: CGFloat = 40
}
