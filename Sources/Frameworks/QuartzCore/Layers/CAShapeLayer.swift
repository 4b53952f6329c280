/// A layer that fills and strokes a path, sharply at any scale.
@preconcurrency @MainActor open class CAShapeLayer: CALayer {
    open var path: CGPath? {
        get { state.shape.path }
        set { change(\.shape.path, to: newValue?.copy(), animating: .path) }
    }

    open var fillColor: CGColor? {
        get { state.shape.fillColor }
        set { change(\.shape.fillColor, to: newValue, animating: .fillColor) }
    }

    open var fillRule: CAShapeLayerFillRule {
        get { state.shape.fillRule }
        set { change(\.shape.fillRule, to: newValue) }
    }

    open var strokeColor: CGColor? {
        get { state.shape.strokeColor }
        set { change(\.shape.strokeColor, to: newValue, animating: .strokeColor) }
    }

    open var strokeStart: CGFloat {
        get { state.shape.strokeStart }
        set { change(\.shape.strokeStart, to: newValue, animating: .strokeStart) }
    }

    open var strokeEnd: CGFloat {
        get { state.shape.strokeEnd }
        set { change(\.shape.strokeEnd, to: newValue, animating: .strokeEnd) }
    }

    open var lineWidth: CGFloat {
        get { state.shape.lineWidth }
        set { change(\.shape.lineWidth, to: newValue, animating: .lineWidth) }
    }

    open var miterLimit: CGFloat {
        get { state.shape.miterLimit }
        set { change(\.shape.miterLimit, to: newValue, animating: .miterLimit) }
    }

    open var lineCap: CAShapeLayerLineCap {
        get { state.shape.lineCap }
        set { change(\.shape.lineCap, to: newValue) }
    }

    open var lineJoin: CAShapeLayerLineJoin {
        get { state.shape.lineJoin }
        set { change(\.shape.lineJoin, to: newValue) }
    }

    open var lineDashPhase: CGFloat {
        get { state.shape.lineDashPhase }
        set { change(\.shape.lineDashPhase, to: newValue, animating: .lineDashPhase) }
    }

    open var lineDashPattern: [NSNumber]? {
        get { state.shape.lineDashPattern }
        set { change(\.shape.lineDashPattern, to: newValue) }
    }
}

/// How overlapping parts of a shape decide what is inside.
public struct CAShapeLayerFillRule: RawRepresentable, Hashable, Sendable {
    public static let nonZero: CAShapeLayerFillRule = CAShapeLayerFillRule(rawValue: "nonZero")
    public static let evenOdd: CAShapeLayerFillRule = CAShapeLayerFillRule(rawValue: "evenOdd")

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}

/// The shape of a stroke's ends.
public struct CAShapeLayerLineCap: RawRepresentable, Hashable, Sendable {
    public static let butt: CAShapeLayerLineCap = CAShapeLayerLineCap(rawValue: "butt")
    public static let round: CAShapeLayerLineCap = CAShapeLayerLineCap(rawValue: "round")
    public static let square: CAShapeLayerLineCap = CAShapeLayerLineCap(rawValue: "square")

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}

/// The shape of a stroke's corners.
public struct CAShapeLayerLineJoin: RawRepresentable, Hashable, Sendable {
    public static let miter: CAShapeLayerLineJoin = CAShapeLayerLineJoin(rawValue: "miter")
    public static let round: CAShapeLayerLineJoin = CAShapeLayerLineJoin(rawValue: "round")
    public static let bevel: CAShapeLayerLineJoin = CAShapeLayerLineJoin(rawValue: "bevel")

    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}
