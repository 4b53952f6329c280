/// A set of a rectangle's edges.
public struct UIRectEdge: OptionSet, Hashable, Sendable {
    public static let top: UIRectEdge = UIRectEdge(rawValue: 1 << 0)
    public static let left: UIRectEdge = UIRectEdge(rawValue: 1 << 1)
    public static let bottom: UIRectEdge = UIRectEdge(rawValue: 1 << 2)
    public static let right: UIRectEdge = UIRectEdge(rawValue: 1 << 3)
    public static let all: UIRectEdge = [.top, .left, .bottom, .right]

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}
