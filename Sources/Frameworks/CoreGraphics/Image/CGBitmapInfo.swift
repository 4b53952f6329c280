/// Whether a pixel has alpha, and where.
public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

/// A ``CGImageAlphaInfo`` and a byte order, in one word.
public struct CGBitmapInfo: OptionSet, Sendable {
    public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
    public static let byteOrderMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x7000)
    public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x2000)
    public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x4000)

    public let rawValue: UInt32

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The bytes of a pixel, or nil for a format that cannot be drawn into.
    func layout(in space: CGColorSpace) -> ByteLayout? {
        guard let alpha = CGImageAlphaInfo(rawValue: intersection(.alphaInfoMask).rawValue) else { return nil }
        guard space.model == .rgb else { return alpha == .none ? .gray : nil }
        // The offsets of red, green, blue and alpha.
        var offsets: [Int]
        switch alpha {
        case .premultipliedLast, .noneSkipLast: offsets = [0, 1, 2, 3]
        case .premultipliedFirst, .noneSkipFirst: offsets = [1, 2, 3, 0]
        case .none, .last, .first, .alphaOnly: return nil
        }
        if intersection(.byteOrderMask) == .byteOrder32Little {
            offsets = offsets.map { 3 - $0 }
        }
        let hasAlpha = alpha == .premultipliedLast || alpha == .premultipliedFirst
        return ByteLayout(
            size: 4, color: (offsets[0], offsets[1], offsets[2]), alpha: hasAlpha ? offsets[3] : nil,
            isPremultiplied: true)
    }
}
