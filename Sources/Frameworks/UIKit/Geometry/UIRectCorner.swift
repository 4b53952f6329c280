/// A set of a rectangle's corners.
public struct UIRectCorner: OptionSet, Hashable, Sendable {
    public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1 << 0)
    public static let topRight: UIRectCorner = UIRectCorner(rawValue: 1 << 1)
    public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 1 << 2)
    public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 1 << 3)
    public static let allCorners: UIRectCorner = [.topLeft, .topRight, .bottomLeft, .bottomRight]

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}
