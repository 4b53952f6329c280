internal import Glibc

/// A page that is partly rolled round a cylinder lying on it, as seen from above. Lengths are in pixels.
///
/// Past the line where the cylinder touches it, the page rises round the cylinder, and what is left of it lies flat
/// again, face down, over the part that has not moved.
package struct PageCurl: Equatable, Sendable {
    /// A point on the line where the page leaves the table.
    package var origin: SIMD2<Float>
    /// A unit vector across that line, towards the lifted edge.
    package var normal: SIMD2<Float>
    package var radius: Float

    package init(origin: SIMD2<Float>, normal: SIMD2<Float>, radius: Float) {
        self.origin = origin
        self.normal = normal
        self.radius = max(radius, 0.5)
    }

    /// How far shadows reach, for a cylinder of this radius.
    package static func shadowLength(radius: Float) -> Float {
        1.2 * radius
    }

    /// A picture as large as `page`: the curled page, and its shadow on whatever it uncovers.
    /// The page is opaque. Its back is the colour of `paper`, with the print faintly showing through.
    package func apply(to page: Bitmap, paper: Pixel) -> Bitmap {
        let result = Bitmap(uninitializedWidth: page.width, height: page.height)
        let shader = Shader(curl: self, page: page, paper: paper.premultiplied)
        withExtendedLifetime(page) {
            for y in 0..<page.height {
                shader.paintRow(y, into: result.words + y * page.width)
            }
        }
        return result
    }
}

/// Works out the pixels of a curl. A pixel's distance is measured from the line, along the normal.
private struct Shader {
    // Chosen by eye.
    private static var showThrough: UInt32 { 36 }
    private static var castShadow: Float { 0.5 }
    private static var flapShadow: Float { 0.3 }

    /// What is seen at one distance across the cylinder.
    private struct Slice {
        /// How far along the normal the pixels of the lower and the upper surface come from.
        let frontShift: Float
        let backShift: Float
        let frontLight: Float
        let backLight: Float
    }

    private let curl: PageCurl
    private let source: UnsafeMutablePointer<UInt32>
    private let width: Int
    private let size: SIMD2<Float>
    private let paper: UInt32
    private let shadowLength: Float
    /// Two to a pixel.
    private let slices: [Slice]
    /// Short of these distances the page is untouched, and beyond them there is nothing.
    private let affected: ClosedRange<Float>

    init(curl: PageCurl, page: Bitmap, paper: UInt32) {
        let radius = curl.radius
        self.curl = curl
        self.paper = paper
        source = page.words
        width = page.width
        size = SIMD2(Float(page.width), Float(page.height))
        shadowLength = PageCurl.shadowLength(radius: radius)
        slices = (0...Int(2 * radius) + 2).map { step in
            let distance = min(Float(step) / 2, radius)
            let steepness = distance / radius
            let angle = asinf(steepness)
            return Slice(
                frontShift: radius * angle - distance, backShift: radius * (.pi - angle) - distance,
                frontLight: 1 - 0.45 * steepness * steepness,
                backLight: 1 + 0.05 * sinf(min(3 * angle, .pi)) - 0.38 * (1 - cosf(angle)))
        }
        let corner = SIMD2<Float>(curl.normal.x > 0 ? size.x : 0, curl.normal.y > 0 ? size.y : 0)
        let lifted = ((corner - curl.origin) * curl.normal).sum()
        affected = min(.pi * radius - lifted, 0) - 2 * shadowLength...radius + shadowLength
    }

    func paintRow(_ y: Int, into row: UnsafeMutablePointer<UInt32>) {
        let slope = curl.normal.x
        let centre = Float(y) + 0.5
        let first = (0.5 - curl.origin.x) * slope + (centre - curl.origin.y) * curl.normal.y
        func column(at distance: Float) -> Int {
            let x = abs(slope) > 1e-6 ? (distance - first) / slope : (distance < first) == (slope >= 0) ? 0 : size.x
            return Int(min(max(x, 0), size.x))
        }
        let (flatEnd, clearStart) = (column(at: affected.lowerBound), column(at: affected.upperBound))
        let flat = slope >= 0 ? 0..<flatEnd : flatEnd..<width
        let clear = slope >= 0 ? clearStart..<width : 0..<clearStart
        (row + clear.lowerBound).initialize(repeating: 0, count: clear.count)
        (row + flat.lowerBound).initialize(from: source + y * width + flat.lowerBound, count: flat.count)
        for x in min(flatEnd, clearStart)..<max(flatEnd, clearStart) {
            row[x] = shade(x: Float(x) + 0.5, y: centre, distance: first + Float(x) * slope)
        }
    }

    @inline(__always)
    private func shade(x: Float, y: Float, distance: Float) -> UInt32 {
        let radius = curl.radius
        let fade = max(1 - max(distance - radius, 0) / shadowLength, 0)
        let uncovered = UInt32(Int32(255 * Self.castShadow * fade * fade)) << 24
        guard distance < radius + 0.5 else { return uncovered }
        let slice =
            distance > 0
            ? slices[Int(2 * distance)]
            : Slice(frontShift: 0, backShift: .pi * radius - 2 * distance, frontLight: 1, backLight: 1)
        let back = sample(x: x, y: y, shift: slice.backShift)
        var color = light(mix(paper, back.color, weight: Self.showThrough), by: slice.backLight)
        if back.overshoot > -0.5 {
            let front = sample(x: x, y: y, shift: slice.frontShift)
            let nearness = max(1 - max(back.overshoot, 0) / shadowLength, 0)
            let lit = light(front.color, by: slice.frontLight * (1 - Self.flapShadow * nearness * nearness))
            let below = mix(uncovered, lit, weight: coverage(0.5 - front.overshoot))
            color = mix(below, color, weight: coverage(0.5 - back.overshoot))
        }
        return distance > radius - 0.5 ? mix(uncovered, color, weight: coverage(radius + 0.5 - distance)) : color
    }

    /// The nearest pixel of the page, and how far outside the page the point lies: negative within it.
    @inline(__always)
    private func sample(x: Float, y: Float, shift: Float) -> (color: UInt32, overshoot: Float) {
        let (x, y) = (x + curl.normal.x * shift, y + curl.normal.y * shift)
        let (across, down) = (max(-x, x - size.x), max(-y, y - size.y))
        let overshoot = across > 0 && down > 0 ? (across * across + down * down).squareRoot() : max(across, down)
        let index = Int(min(max(y, 0), size.y - 1)) &* width &+ Int(min(max(x, 0), size.x - 1))
        return (source[index], overshoot)
    }

    @inline(__always)
    private func coverage(_ fraction: Float) -> UInt32 {
        UInt32(Int32(min(max(fraction, 0), 1) * 256))
    }

    /// Darkens an opaque colour by a factor below one, and whitens it by one above.
    @inline(__always)
    private func light(_ color: UInt32, by factor: Float) -> UInt32 {
        factor == 1 ? color : mix(color, factor < 1 ? 0xFF00_0000 : 0xFFFF_FFFF, weight: coverage(abs(1 - factor)))
    }

    /// `weight` is the second colour's share of 256.
    @inline(__always)
    private func mix(_ first: UInt32, _ second: UInt32, weight: UInt32) -> UInt32 {
        let mask: UInt32 = 0x00FF_00FF
        let rest = 256 &- weight
        let even: UInt32 = (first & mask) &* rest &+ (second & mask) &* weight
        let odd: UInt32 = (first >> 8 & mask) &* rest &+ (second >> 8 & mask) &* weight
        return (even >> 8 & mask) | (odd & ~mask)
    }
}
