/// A layer that fills its bounds with a gradient.
@preconcurrency @MainActor open class CAGradientLayer: CALayer {
    /// Each must be a `CGColor`.
    open var colors: [Any]? {
        get { state.gradient.colors }
        set {
            let colors = newValue?.compactMap { $0 as? CGColor }
            if colors?.count != newValue?.count {
                Log.warning("CAGradientLayer.colors takes CGColor values. Use a UIColor's cgColor.")
            }
            change(\.gradient.colors, to: colors, animating: .colors)
        }
    }

    open var locations: [NSNumber]? {
        get { state.gradient.locations?.map { NSNumber(value: Double($0)) } }
        set { change(\.gradient.locations, to: newValue?.map { CGFloat($0.doubleValue) }, animating: .locations) }
    }

    /// In the unit square of the bounds. The centre of a radial or conic gradient.
    open var startPoint: CGPoint {
        get { state.gradient.startPoint }
        set { change(\.gradient.startPoint, to: newValue, animating: .startPoint) }
    }

    /// In the unit square of the bounds. A corner of a radial gradient's box, or the direction in which a conic one starts.
    open var endPoint: CGPoint {
        get { state.gradient.endPoint }
        set { change(\.gradient.endPoint, to: newValue, animating: .endPoint) }
    }

    open var type: CAGradientLayerType {
        get { state.gradient.type }
        set { change(\.gradient.type, to: newValue) }
    }
}

/// The form of a gradient.
public struct CAGradientLayerType: RawRepresentable, Hashable, Sendable {
    public static let axial: CAGradientLayerType = CAGradientLayerType(rawValue: "axial")
    public static let radial: CAGradientLayerType = CAGradientLayerType(rawValue: "radial")
    public static let conic: CAGradientLayerType = CAGradientLayerType(rawValue: "conic")

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}
