import QuartzCore

extension UIView {
    /// The value of an intrinsic size along an axis on which the view has none.
    public nonisolated static let noIntrinsicMetric: CGFloat = -1

    /// How a view's content fits bounds of another size.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight

        /// Core Animation names its edges with y pointing up, so top and bottom trade places.
        var gravity: CALayerContentsGravity {
            switch self {
            case .scaleToFill, .redraw: .resize
            case .scaleAspectFit: .resizeAspect
            case .scaleAspectFill: .resizeAspectFill
            case .center: .center
            case .top: .bottom
            case .bottom: .top
            case .left: .left
            case .right: .right
            case .topLeft: .bottomLeft
            case .topRight: .bottomRight
            case .bottomLeft: .topLeft
            case .bottomRight: .topRight
            }
        }
    }

    /// Whether a view's tint is shown in colour or, as behind an alert, in grey.
    public enum TintAdjustmentMode: Int, Sendable {
        case automatic, normal, dimmed
    }

    /// The parts of a view's place in its superview that stretch when the superview does.
    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) {
            self.rawValue = rawValue
        }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1 << 0)
        public static let flexibleWidth: Self = Self(rawValue: 1 << 1)
        public static let flexibleRightMargin: Self = Self(rawValue: 1 << 2)
        public static let flexibleTopMargin: Self = Self(rawValue: 1 << 3)
        public static let flexibleHeight: Self = Self(rawValue: 1 << 4)
        public static let flexibleBottomMargin: Self = Self(rawValue: 1 << 5)
    }
}
