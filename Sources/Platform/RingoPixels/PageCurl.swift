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

/// A quantity that changes evenly along a row.
private struct Ramp {
    let start: Float
    let slope: Float

    subscript(column: Int) -> Float { start + Float(column) * slope }

    /// Where in a row the quantity lies between two values. Spans that share a value meet exactly.
    func columns(from low: Float, to high: Float, of width: Int) -> Range<Int> {
        guard abs(slope) > 1e-6 else { return low <= start && start < high ? 0..<width : 0..<0 }
        func column(_ value: Float) -> Int { Int(min(max((value - start) / slope, 0), Float(width)).rounded(.up)) }
        return min(column(low), column(high))..<max(column(low), column(high))
    }
}

/// Works out the pixels of a curl. A pixel's distance is measured from the line, along the normal.
private struct Shader {
    // Chosen by eye.
    private static var showThrough: UInt32 { 36 }
    private static var shadowReach: Float { 1.2 }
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

    init(curl: PageCurl, page: Bitmap, paper: UInt32) {
        let radius = curl.radius
        self.curl = curl
        self.paper = paper
        source = page.words
        width = page.width
        size = SIMD2(Float(page.width), Float(page.height))
        shadowLength = Self.shadowReach * radius
        slices = (0...Int(2 * radius) + 2).map { step in
            let distance = min(Float(step) / 2, radius)
            let steepness = distance / radius
            let angle = asinf(steepness)
            return Slice(
                frontShift: radius * angle - distance, backShift: radius * (.pi - angle) - distance,
                frontLight: 1 - 0.45 * steepness * steepness,
                backLight: 1 + 0.05 * sinf(min(3 * angle, .pi)) - 0.38 * (1 - cosf(angle)))
        }
    }

    /// A row falls into a few spans, in each of which only what can be seen there is worked out.
    func paintRow(_ y: Int, into row: UnsafeMutablePointer<UInt32>) {
        let (radius, centre) = (curl.radius, Float(y) + 0.5)
        let distance = Ramp(
            start: (0.5 - curl.origin.x) * curl.normal.x + (centre - curl.origin.y) * curl.normal.y,
            slope: curl.normal.x)
        let flat = distance.columns(from: -.infinity, to: 0, of: width)
        let clear = distance.columns(from: radius + shadowLength, to: .infinity, of: width)
        (row + clear.lowerBound).initialize(repeating: 0, count: clear.count)
        (row + flat.lowerBound).initialize(from: source + y * width + flat.lowerBound, count: flat.count)
        for x in distance.columns(from: radius + 0.5, to: radius + shadowLength, of: width) {
            row[x] = shadow(at: distance[x])
        }
        for x in distance.columns(from: 0, to: radius + 0.5, of: width) {
            row[x] = cylinder(x: Float(x) + 0.5, y: centre, distance: distance[x])
        }
        let shift = Ramp(start: .pi * radius - 2 * distance.start, slope: -2 * distance.slope)
        paintFlap(
            across: Ramp(start: 0.5 + curl.normal.x * shift.start, slope: 1 + curl.normal.x * shift.slope),
            down: Ramp(start: centre + curl.normal.y * shift.start, slope: curl.normal.y * shift.slope), over: flat,
            in: row)
    }

    /// The part that lies face down, and its shadow. `across` and `down` say where on the page each column comes from.
    private func paintFlap(across: Ramp, down: Ramp, over flat: Range<Int>, in row: UnsafeMutablePointer<UInt32>) {
        func columns(within margin: Float) -> Range<Int> {
            flat.clamped(to: across.columns(from: -margin, to: size.x + margin, of: width))
                .clamped(to: down.columns(from: -margin, to: size.y + margin, of: width))
        }
        let near = columns(within: shadowLength)
        let solid = min(size.x, size.y) > 4 ? columns(within: -2).clamped(to: near) : near.lowerBound..<near.lowerBound
        // Positions step along in fixed point, with this many bits of fraction.
        let (bits, one) = (24, Float(1 << 24))
        var (sourceX, sourceY) = (Int(across[solid.lowerBound] * one), Int(down[solid.lowerBound] * one))
        let (stepX, stepY) = (Int(across.slope * one), Int(down.slope * one))
        for x in solid {
            row[x] = mix(paper, source[(sourceY >> bits) &* width &+ (sourceX >> bits)], weight: Self.showThrough)
            sourceX &+= stepX
            sourceY &+= stepY
        }
        for edge in [near.lowerBound..<solid.lowerBound, solid.upperBound..<near.upperBound] {
            for x in edge {
                let overshoot = overshoot(x: across[x], y: down[x])
                row[x] = light(row[x], by: lightBesideFlap(overshoot))
                guard overshoot < 0.5 else { continue }
                let back = mix(paper, sample(x: across[x], y: down[x]), weight: Self.showThrough)
                row[x] = mix(row[x], back, weight: coverage(0.5 - overshoot))
            }
        }
    }

    @inline(__always)
    private func cylinder(x: Float, y: Float, distance: Float) -> UInt32 {
        let slice = slices[Int(2 * min(max(distance, 0), curl.radius + 0.5))]
        let (backX, backY) = (x + curl.normal.x * slice.backShift, y + curl.normal.y * slice.backShift)
        let backOvershoot = overshoot(x: backX, y: backY)
        var color = light(mix(paper, sample(x: backX, y: backY), weight: Self.showThrough), by: slice.backLight)
        if backOvershoot > -0.5 {
            let (frontX, frontY) = (x + curl.normal.x * slice.frontShift, y + curl.normal.y * slice.frontShift)
            let front = light(sample(x: frontX, y: frontY), by: slice.frontLight * lightBesideFlap(backOvershoot))
            let below = mix(shadow(at: distance), front, weight: coverage(0.5 - overshoot(x: frontX, y: frontY)))
            color = mix(below, color, weight: coverage(0.5 - backOvershoot))
        }
        let inside = curl.radius + 0.5 - distance
        return inside < 1 ? mix(shadow(at: distance), color, weight: coverage(inside)) : color
    }

    /// What the cylinder casts on whatever the page has uncovered.
    @inline(__always)
    private func shadow(at distance: Float) -> UInt32 {
        let fade = max(1 - max(distance - curl.radius, 0) / shadowLength, 0)
        return coverage(Self.castShadow * fade * fade) << 24
    }

    @inline(__always)
    private func lightBesideFlap(_ overshoot: Float) -> Float {
        let nearness = max(1 - max(overshoot, 0) / shadowLength, 0)
        return 1 - Self.flapShadow * nearness * nearness
    }

    /// How far outside the page a point lies: negative within it.
    @inline(__always)
    private func overshoot(x: Float, y: Float) -> Float {
        let (across, down) = (max(-x, x - size.x), max(-y, y - size.y))
        return across > 0 && down > 0 ? (across * across + down * down).squareRoot() : max(across, down)
    }

    /// The nearest pixel of the page.
    @inline(__always)
    private func sample(x: Float, y: Float) -> UInt32 {
        source[Int(min(max(y, 0), size.y - 1)) &* width &+ Int(min(max(x, 0), size.x - 1))]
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
