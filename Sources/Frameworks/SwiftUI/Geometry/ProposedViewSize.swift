/// The size that a container offers a view. Nil asks for the view's ideal length.
public struct ProposedViewSize: Equatable, Sendable {
    public static let zero: ProposedViewSize = ProposedViewSize(width: 0, height: 0)
    public static let unspecified: ProposedViewSize = ProposedViewSize(width: nil, height: nil)
    public static let infinity: ProposedViewSize = ProposedViewSize(width: .infinity, height: .infinity)

    public var width: CGFloat?
    public var height: CGFloat?

    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    public init(_ size: CGSize) {
        self.init(width: size.width, height: size.height)
    }

    init(along axis: Axis, _ length: CGFloat?, across breadth: CGFloat?) {
        self.init(width: axis == .horizontal ? length : breadth, height: axis == .horizontal ? breadth : length)
    }

    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    subscript(axis: Axis) -> CGFloat? { axis == .horizontal ? width : height }
}
