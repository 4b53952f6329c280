private typealias Channels = SIMD4<Float>

extension Bitmap {
    /// Blurs in place, by three box filters each way, which together come within 3% of a Gaussian.
    ///
    /// The pixels at the edges are taken to go on for ever.
    /// - Parameter sigma: The Gaussian's standard deviation, in pixels.
    func blur(sigma: Double) {
        guard sigma > 0.1 else { return }
        let box = BoxFilter(variance: min(sigma * sigma, 1e8) / 3)
        let longest = max(width, height)
        let scratch = UnsafeMutablePointer<Channels>.allocate(capacity: 2 * longest)
        defer { scratch.deallocate() }
        func blurLine(_ line: UnsafeMutablePointer<UInt32>, count: Int, stride: Int) {
            let other = scratch + longest
            for index in 0..<count {
                let bytes = SIMD4<UInt32>(repeating: line[index &* stride]) &>> SIMD4(0, 8, 16, 24) & 255
                scratch[index] = Channels(SIMD4<Int32>(truncatingIfNeeded: bytes))
            }
            box.apply(from: scratch, to: other, count: count)
            box.apply(from: other, to: scratch, count: count)
            box.apply(from: scratch, to: other, count: count)
            for index in 0..<count {
                // Adding 2^23 leaves the rounded value in the low bits, with no checked conversion.
                let bytes = unsafeBitCast(other[index] + 8_388_608, to: SIMD4<UInt32>.self) & 255
                line[index &* stride] = bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24
            }
        }
        for row in 0..<height {
            blurLine(words + row * width, count: width, stride: 1)
        }
        for column in 0..<width {
            blurLine(words + column, count: height, stride: width)
        }
    }
}

/// A moving average whose two outermost samples count in part, so that its width can vary smoothly.
private struct BoxFilter {
    let radius: Int
    let edgeWeight: Float
    let scale: Float

    init(variance: Double) {
        let whole = ((12 * variance + 1).squareRoot() / 2 - 0.5).rounded(.down)
        let shortfall = variance - whole * (whole + 1) / 3
        let edge = (2 * whole + 1) * shortfall / (2 * ((whole + 1) * (whole + 1) - variance))
        radius = Int(whole)
        edgeWeight = Float(edge)
        scale = Float(1 / (2 * whole + 1 + 2 * edge))
    }

    func apply(from source: UnsafeMutablePointer<Channels>, to target: UnsafeMutablePointer<Channels>, count: Int) {
        let last = count - 1
        var sum = source[0] * Float(radius) + source[last] * Float(max(0, radius - last))
        for index in 0...min(radius, last) {
            sum += source[index]
        }
        var before = source[0]
        for index in 0..<count {
            let after = source[min(index &+ radius &+ 1, last)]
            let value = (sum + (before + after) * edgeWeight) * scale
            // Rounding in the running sum can dip just below zero.
            target[index] = value.replacing(with: 0, where: value .< 0)
            before = source[max(index &- radius, 0)]
            sum += after - before
        }
    }
}
