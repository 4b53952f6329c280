import QuartzCore

/// The sizes of a popover.
enum PopoverMetrics {
    // Measured on iOS 14, from a picture whose scale is estimated.
    static let arrowHeight: CGFloat = 13
    static let arrowWidth: CGFloat = 27

    /// As Framework7 imitates it.
    static let cornerRadius: CGFloat = 13

    // Matched to pictures by eye.
    static let arrowTipRounding: CGFloat = 3
    static let arrowBaseRounding: CGFloat = 3
    static let shadowRadius: CGFloat = 36
    static let shadowOpacity: Float = 0.26

    // Not measured.
    static let defaultSize: CGSize = CGSize(width: 320, height: 480)
    static let margins: UIEdgeInsets = UIEdgeInsets(top: 10, left: 10, bottom: 10, right: 10)
    static var curve: TimingCurve { .easeInOut(duration: 0.25) }

    /// A side of the source with less room than this is of no use.
    static let smallestRoom: CGFloat = 44
}
