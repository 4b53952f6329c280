/// One connected run of a path, in a form that can be measured and cut.
struct Subpath {
    var start: CGPoint
    /// A closed subpath ends with the segment that returns to its start.
    var segments: [Segment] = []
    var isClosed: Bool = false

    var end: CGPoint { segments.last?.end ?? start }
    var length: CGFloat { segments.reduce(0) { $0 + $1.length } }
    var polyline: [CGPoint] { [start] + segments.flatMap { $0.polyline.dropFirst() } }

    /// The part between two distances from the start.
    func elements(from low: CGFloat, to high: CGFloat) -> [PathElement] {
        var result: [PathElement] = []
        var offset: CGFloat = 0
        for segment in segments where offset <= high {
            defer { offset += segment.length }
            guard offset + segment.length > low, offset < high || result.isEmpty else { continue }
            let part = segment.part(from: low - offset, to: high - offset)
            result += result.isEmpty ? [.move(to: part.start), part.element] : [part.element]
        }
        return isClosed && low <= 0 && high >= offset && !result.isEmpty ? result + [.closeSubpath] : result
    }
}

/// A line or a cubic curve.
struct Segment {
    private static let maximumSteps: CGFloat = 64

    /// Two points for a line, four for a curve.
    let points: [CGPoint]
    /// Points at even steps of the parameter, close enough together to stand in for the curve.
    let polyline: [CGPoint]
    let length: CGFloat

    init(_ points: [CGPoint]) {
        self.points = points
        if points.count == 2 {
            polyline = points
        } else {
            let size = zip(points, points.dropFirst()).reduce(0) { $0 + $1.0.distance(to: $1.1) }
            let steps = Int(size.isFinite ? min(8 + 2 * size.squareRoot(), Self.maximumSteps) : 1)
            polyline = (0...steps).map { Self.point(on: points, at: CGFloat($0) / CGFloat(steps)) }
        }
        length = zip(polyline, polyline.dropFirst()).reduce(0) { $0 + $1.0.distance(to: $1.1) }
    }

    var start: CGPoint { points[0] }
    var end: CGPoint { points[points.count - 1] }

    var element: PathElement {
        points.count == 2 ? .line(to: end) : .curve(to: end, control1: points[1], control2: points[2])
    }

    /// The end, and every point at which the curve turns back in x or y.
    var extremes: [CGPoint] {
        guard points.count == 4 else { return [end] }
        let turns = Self.turningParameters(points.map(\.x)) + Self.turningParameters(points.map(\.y))
        return turns.filter { $0 > 0 && $0 < 1 }.map { Self.point(on: points, at: $0) } + [end]
    }

    /// The part between two distances from the start.
    func part(from low: CGFloat, to high: CGFloat) -> Segment {
        guard low > 0 || high < length else { return self }
        let (first, last) = (parameter(at: low), parameter(at: high))
        let degree = points.count - 1
        return Segment(
            (0...degree).map { index in
                Self.blossom(points, (0..<degree).map { $0 < index ? last : first })
            })
    }

    private func parameter(at distance: CGFloat) -> CGFloat {
        guard distance > 0 else { return 0 }
        var remaining = distance
        for index in 1..<polyline.count {
            let step = polyline[index - 1].distance(to: polyline[index])
            if remaining < step {
                return (CGFloat(index - 1) + remaining / step) / CGFloat(polyline.count - 1)
            }
            remaining -= step
        }
        return 1
    }

    private static func point(on points: [CGPoint], at parameter: CGFloat) -> CGPoint {
        blossom(points, [parameter, parameter, parameter])
    }

    /// De Casteljau's construction with a parameter for each round, which gives the control points of any part.
    private static func blossom(_ points: [CGPoint], _ parameters: [CGFloat]) -> CGPoint {
        var points = points
        for (round, parameter) in parameters.enumerated() {
            for index in 0..<(points.count - 1 - round) {
                points[index] = points[index].interpolated(to: points[index + 1], fraction: parameter)
            }
        }
        return points[0]
    }

    /// The roots of a cubic's derivative.
    private static func turningParameters(_ values: [CGFloat]) -> [CGFloat] {
        let (first, second, third) = (values[1] - values[0], values[2] - values[1], values[3] - values[2])
        let square: CGFloat = first - 2 * second + third
        let half: CGFloat = second - first
        guard abs(square) > 1e-9 else { return [-first / (2 * half)] }
        let root: CGFloat = (half * half - square * first).squareRoot()
        return [(root - half) / square, (-root - half) / square]
    }
}

extension CGPath {
    var subpaths: [Subpath] {
        var result: [Subpath] = []
        func add(_ points: (CGPoint) -> [CGPoint]) {
            if result.last?.isClosed != false {
                result.append(Subpath(start: result.last?.start ?? .zero))
            }
            let segment = Segment(points(result[result.count - 1].end))
            result[result.count - 1].segments.append(segment)
        }
        for element in elements {
            switch element {
            case .move(let point): result.append(Subpath(start: point))
            case .line(let end): add { [$0, end] }
            case .quadCurve(let end, let control): add { $0.cubicPoints(to: end, control: control) }
            case .curve(let end, let first, let second): add { [$0, first, second, end] }
            case .closeSubpath:
                guard let start = result.last?.start else { continue }
                add { [$0, start] }
                result[result.count - 1].isClosed = true
            }
        }
        return result
    }
}
