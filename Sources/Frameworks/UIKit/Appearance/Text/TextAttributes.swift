extension NSAttributedString.Key {
    public static let font: NSAttributedString.Key = NSAttributedString.Key("NSFont")
    public static let paragraphStyle: NSAttributedString.Key = NSAttributedString.Key("NSParagraphStyle")
    public static let foregroundColor: NSAttributedString.Key = NSAttributedString.Key("NSColor")
    public static let backgroundColor: NSAttributedString.Key = NSAttributedString.Key("NSBackgroundColor")
    public static let kern: NSAttributedString.Key = NSAttributedString.Key("NSKern")
    public static let tracking: NSAttributedString.Key = NSAttributedString.Key("CTTracking")
    public static let underlineStyle: NSAttributedString.Key = NSAttributedString.Key("NSUnderline")
    public static let underlineColor: NSAttributedString.Key = NSAttributedString.Key("NSUnderlineColor")
    public static let strikethroughStyle: NSAttributedString.Key = NSAttributedString.Key("NSStrikethrough")
    public static let strikethroughColor: NSAttributedString.Key = NSAttributedString.Key("NSStrikethroughColor")
    public static let baselineOffset: NSAttributedString.Key = NSAttributedString.Key("NSBaselineOffset")
    public static let attachment: NSAttributedString.Key = NSAttributedString.Key("NSAttachment")
    public static let link: NSAttributedString.Key = NSAttributedString.Key("NSLink")
}

/// The kind of line under or through text.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
    public static let single: NSUnderlineStyle = NSUnderlineStyle(rawValue: 1)
    public static let thick: NSUnderlineStyle = NSUnderlineStyle(rawValue: 2)
    public static let double: NSUnderlineStyle = NSUnderlineStyle(rawValue: 9)

    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}
