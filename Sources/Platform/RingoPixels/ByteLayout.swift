/// Where each channel lies among a pixel's bytes, for memory that is not laid out as a ``Bitmap`` is.
package struct ByteLayout: Sendable {
    package static let rgb: ByteLayout = ByteLayout(size: 3, color: (0, 1, 2), alpha: nil, isPremultiplied: false)
    package static let rgba: ByteLayout = ByteLayout(size: 4, color: (0, 1, 2), alpha: 3, isPremultiplied: false)
    package static let gray: ByteLayout = ByteLayout(size: 1, color: (0, 0, 0), alpha: nil, isPremultiplied: false)

    /// Bytes in a pixel.
    package let size: Int
    let color: (red: Int, green: Int, blue: Int)
    let alpha: Int?
    let isPremultiplied: Bool

    package init(size: Int, color: (red: Int, green: Int, blue: Int), alpha: Int?, isPremultiplied: Bool) {
        self.size = size
        self.color = color
        self.alpha = alpha
        self.isPremultiplied = isPremultiplied
    }
}

extension Bitmap {
    /// Replaces every pixel with those in `bytes`, which must hold as many rows and columns as the bitmap.
    package func read(from bytes: UnsafeRawPointer, bytesPerRow: Int, layout: ByteLayout) {
        for row in 0..<height {
            var source = (bytes + row * bytesPerRow).assumingMemoryBound(to: UInt8.self)
            let target = words + row * width
            for column in 0..<width {
                let alpha = layout.alpha.map { UInt32(source[$0]) } ?? 255
                let factor = layout.isPremultiplied ? 255 : alpha
                let red = min(alpha, (UInt32(source[layout.color.red]) &* factor &+ 127) / 255)
                let green = min(alpha, (UInt32(source[layout.color.green]) &* factor &+ 127) / 255)
                let blue = min(alpha, (UInt32(source[layout.color.blue]) &* factor &+ 127) / 255)
                target[column] = alpha << 24 | red << 16 | green << 8 | blue
                source += layout.size
            }
        }
    }

    /// Writes every pixel to `bytes`, which must have room for as many rows and columns as the bitmap.
    package func write(to bytes: UnsafeMutableRawPointer, bytesPerRow: Int, layout: ByteLayout) {
        for row in 0..<height {
            var target = (bytes + row * bytesPerRow).assumingMemoryBound(to: UInt8.self)
            let source = words + row * width
            for column in 0..<width {
                let word = source[column]
                var (red, green, blue) = ((word >> 16) & 255, (word >> 8) & 255, word & 255)
                if word < 0xFF00_0000, !layout.isPremultiplied, layout.alpha != nil {
                    let pixel = Pixel(premultiplied: word)
                    (red, green, blue) = (UInt32(pixel.red), UInt32(pixel.green), UInt32(pixel.blue))
                }
                if layout.size == 1 {
                    // Rec. 709 luminance, in 256ths.
                    target[0] = UInt8(truncatingIfNeeded: (red &* 54 &+ green &* 183 &+ blue &* 19) >> 8)
                } else {
                    target[layout.color.red] = UInt8(truncatingIfNeeded: red)
                    target[layout.color.green] = UInt8(truncatingIfNeeded: green)
                    target[layout.color.blue] = UInt8(truncatingIfNeeded: blue)
                }
                if let alpha = layout.alpha {
                    target[alpha] = UInt8(truncatingIfNeeded: word >> 24)
                }
                target += layout.size
            }
        }
    }
}
