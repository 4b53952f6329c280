/// A direction and a length in the plane.
public struct CGVector: Hashable, Codable, Sendable {
    public static let zero: CGVector = CGVector()

    public var dx: CGFloat
    public var dy: CGFloat

    public init(dx: CGFloat, dy: CGFloat) {
        self.dx = dx
        self.dy = dy
    }

    public init(dx: Int, dy: Int) {
        self.init(dx: CGFloat(dx), dy: CGFloat(dy))
    }

    public init() {
        self.init(dx: 0, dy: 0)
    }
}
