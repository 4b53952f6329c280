/// Where a layer's contents sit in its bounds. As on iOS, `top` is the greatest y, which is the bottom of the screen.
public struct CALayerContentsGravity: RawRepresentable, Hashable, Sendable {
    public static let center: CALayerContentsGravity = CALayerContentsGravity(rawValue: "center")
    public static let top: CALayerContentsGravity = CALayerContentsGravity(rawValue: "top")
    public static let bottom: CALayerContentsGravity = CALayerContentsGravity(rawValue: "bottom")
    public static let left: CALayerContentsGravity = CALayerContentsGravity(rawValue: "left")
    public static let right: CALayerContentsGravity = CALayerContentsGravity(rawValue: "right")
    public static let topLeft: CALayerContentsGravity = CALayerContentsGravity(rawValue: "topLeft")
    public static let topRight: CALayerContentsGravity = CALayerContentsGravity(rawValue: "topRight")
    public static let bottomLeft: CALayerContentsGravity = CALayerContentsGravity(rawValue: "bottomLeft")
    public static let bottomRight: CALayerContentsGravity = CALayerContentsGravity(rawValue: "bottomRight")
    public static let resize: CALayerContentsGravity = CALayerContentsGravity(rawValue: "resize")
    public static let resizeAspect: CALayerContentsGravity = CALayerContentsGravity(rawValue: "resizeAspect")
    public static let resizeAspectFill: CALayerContentsGravity = CALayerContentsGravity(rawValue: "resizeAspectFill")

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// The frame of contents whose natural size is `size`.
    func frame(for size: CGSize, in bounds: CGRect) -> CGRect {
        guard self != .resize else { return bounds }
        var scale: CGFloat = 1
        if self == .resizeAspect || self == .resizeAspectFill {
            let (across, down) = (bounds.width / size.width, bounds.height / size.height)
            scale = self == .resizeAspect ? min(across, down) : max(across, down)
        }
        var frame = CGRect(x: 0, y: 0, width: size.width * scale, height: size.height * scale)
        switch self {
        case .left, .topLeft, .bottomLeft: frame.origin.x = bounds.minX
        case .right, .topRight, .bottomRight: frame.origin.x = bounds.maxX - frame.width
        default: frame.origin.x = bounds.midX - frame.width / 2
        }
        switch self {
        case .bottom, .bottomLeft, .bottomRight: frame.origin.y = bounds.minY
        case .top, .topLeft, .topRight: frame.origin.y = bounds.maxY - frame.height
        default: frame.origin.y = bounds.midY - frame.height / 2
        }
        return frame
    }
}
