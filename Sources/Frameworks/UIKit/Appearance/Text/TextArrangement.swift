/// Where lines stand between the margins.
public enum NSTextAlignment: Int, Sendable {
    case left
    case center
    case right
    case justified
    case natural
}

/// What happens to text that is too long for its line.
public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping
    case byCharWrapping
    case byClipping
    case byTruncatingHead
    case byTruncatingTail
    case byTruncatingMiddle
}

/// The direction in which a paragraph runs.
public enum NSWritingDirection: Int, Sendable {
    case natural = -1
    case leftToRight
    case rightToLeft
}
