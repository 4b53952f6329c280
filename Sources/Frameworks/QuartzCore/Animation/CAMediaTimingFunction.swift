public typealias CFTimeInterval = Double

/// Seconds on the clock that animations run by.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> CFTimeInterval {
    AppClock.now
}

/// The pacing of an animation, as a cubic Bézier curve from (0, 0) to (1, 1).
public final class CAMediaTimingFunction: Sendable {
    private let points: [Double]

    public init(controlPoints c1x: Float, _ c1y: Float, _ c2x: Float, _ c2y: Float) {
        points = [c1x, c1y, c2x, c2y].map { Double($0) }
    }

    public convenience init(name: CAMediaTimingFunctionName) {
        switch name {
        case .linear: self.init(controlPoints: 0, 0, 1, 1)
        case .easeIn: self.init(controlPoints: 0.42, 0, 1, 1)
        case .easeOut: self.init(controlPoints: 0, 0, 0.58, 1)
        case .easeInEaseOut: self.init(controlPoints: 0.42, 0, 0.58, 1)
        case .default: self.init(controlPoints: 0.25, 0.1, 0.25, 1)
        default: stop("There is no timing function named \"\(name.rawValue)\".")
        }
    }

    package func curve(duration: TimeInterval) -> TimingCurve {
        .bezier(points[0], points[1], points[2], points[3], duration: duration)
    }
}
