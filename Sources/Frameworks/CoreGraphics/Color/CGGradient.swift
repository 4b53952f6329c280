/// Whether a gradient's end colours go on beyond its ends.
public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public static let drawsBeforeStartLocation: CGGradientDrawingOptions = CGGradientDrawingOptions(rawValue: 1)
    public static let drawsAfterEndLocation: CGGradientDrawingOptions = CGGradientDrawingOptions(rawValue: 2)

    public let rawValue: UInt32

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

/// Foundation on Linux has no toll-free bridging, so `colors as CFArray` is a cast to a plain array.
public typealias CFArray = [Any]

/// A run of colours along a line from 0 to 1.
public final class CGGradient: Hashable, Sendable {
    struct Stop: Hashable {
        var location: CGFloat
        var color: RGBA
    }

    /// In order of location, and never empty.
    let stops: [Stop]

    /// Colours without a location each are spread evenly.
    package init?(colors: [RGBA], locations: [CGFloat]?) {
        guard !colors.isEmpty else { return nil }
        let given = locations?.count == colors.count ? locations : nil
        stops = colors.enumerated().map { index, color in
            let location = given?[index] ?? CGFloat(index) / CGFloat(max(1, colors.count - 1))
            return Stop(location: location > 0 ? min(location, 1) : 0, color: color)
        }.sorted { $0.location < $1.location }
    }

    public convenience init?(colorsSpace space: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        guard let colors = colors as? [CGColor] else { return nil }
        self.init(
            colors: colors.map(\.rgba),
            locations: locations.map { Array(UnsafeBufferPointer(start: $0, count: colors.count)) })
    }

    public convenience init?(
        colorSpace space: CGColorSpace, colorComponents components: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors = (0..<max(0, count)).compactMap {
            CGColor(colorSpace: space, components: components + $0 * (space.numberOfComponents + 1))
        }
        self.init(colorsSpace: space, colors: colors, locations: locations)
    }

    func color(at location: CGFloat) -> RGBA {
        guard let index = stops.firstIndex(where: { $0.location > location }) else {
            return stops[stops.count - 1].color
        }
        guard index > 0 else { return stops[0].color }
        let (low, high) = (stops[index - 1], stops[index])
        return low.color.mixed(with: high.color, fraction: (location - low.location) / (high.location - low.location))
    }

    public static func == (lhs: CGGradient, rhs: CGGradient) -> Bool {
        lhs.stops == rhs.stops
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(stops)
    }
}
