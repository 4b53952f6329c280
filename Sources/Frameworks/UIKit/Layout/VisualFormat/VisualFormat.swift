extension NSLayoutConstraint {
    /// How the views of a visual format are aligned with each other, and which way it reads.
    public struct FormatOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        init(aligning attribute: Attribute) {
            rawValue = 1 << UInt(attribute.rawValue)
        }

        public static let alignAllLeft: FormatOptions = FormatOptions(aligning: .left)
        public static let alignAllRight: FormatOptions = FormatOptions(aligning: .right)
        public static let alignAllTop: FormatOptions = FormatOptions(aligning: .top)
        public static let alignAllBottom: FormatOptions = FormatOptions(aligning: .bottom)
        public static let alignAllLeading: FormatOptions = FormatOptions(aligning: .leading)
        public static let alignAllTrailing: FormatOptions = FormatOptions(aligning: .trailing)
        public static let alignAllCenterX: FormatOptions = FormatOptions(aligning: .centerX)
        public static let alignAllCenterY: FormatOptions = FormatOptions(aligning: .centerY)
        public static let alignAllLastBaseline: FormatOptions = FormatOptions(aligning: .lastBaseline)
        public static let alignAllFirstBaseline: FormatOptions = FormatOptions(aligning: .firstBaseline)
        public static let directionLeadingToTrailing: FormatOptions = []
        public static let directionLeftToRight: FormatOptions = FormatOptions(rawValue: 1 << 16)
        public static let directionRightToLeft: FormatOptions = FormatOptions(rawValue: 2 << 16)
    }

    public class func constraints(
        withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?, views: [String: Any]
    ) -> [NSLayoutConstraint] {
        var parser = VisualFormatParser(format, options: opts, metrics: metrics ?? [:], views: views)
        do {
            return try parser.parse()
        } catch {
            let caret = String(repeating: " ", count: error.column) + "^"
            stop("Unable to parse constraint format: \(error.reason)\n\(format)\n\(caret)")
        }
    }
}
