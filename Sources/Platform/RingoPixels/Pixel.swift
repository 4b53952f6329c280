/// An sRGB colour with eight bits a channel. The colour channels are not multiplied by alpha.
package struct Pixel: Hashable, Sendable, CustomStringConvertible {
    package var red: UInt8
    package var green: UInt8
    package var blue: UInt8
    package var alpha: UInt8

    package init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
        self.red = red
        self.green = green
        self.blue = blue
        self.alpha = alpha
    }

    /// Unpacks a word of a ``Bitmap``.
    package init(premultiplied word: UInt32) {
        let alpha = word >> 24
        func channel(_ shift: UInt32) -> UInt8 {
            let value = (word >> shift) & 255
            guard alpha != 255, alpha != 0 else { return UInt8(value) }
            return UInt8(clamping: (value * 255 + alpha / 2) / alpha)
        }
        self.init(red: channel(16), green: channel(8), blue: channel(0), alpha: UInt8(alpha))
    }

    /// The colour as a word of a ``Bitmap``.
    package var premultiplied: UInt32 {
        func channel(_ value: UInt8) -> UInt32 { (UInt32(value) * UInt32(alpha) + 127) / 255 }
        return UInt32(alpha) << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue)
    }

    package var description: String { "rgba(\(red), \(green), \(blue), \(alpha))" }
}
