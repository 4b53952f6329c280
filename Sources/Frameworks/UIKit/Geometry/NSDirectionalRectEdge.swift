/// A set of a rectangle's edges, named by the reading direction.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
    public static let top: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1 << 0)
    public static let leading: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1 << 1)
    public static let bottom: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1 << 2)
    public static let trailing: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1 << 3)
    public static let all: NSDirectionalRectEdge = [.top, .leading, .bottom, .trailing]

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}
