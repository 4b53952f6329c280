/// The kind of components that a colour has.
public enum CGColorSpaceModel: Int32, Sendable {
    case unknown = -1
    case monochrome
    case rgb
}

/// Says what a colour's components mean. Drawing is always in sRGB.
public final class CGColorSpace: Hashable, Sendable {
    public static let sRGB: String = "kCGColorSpaceSRGB"
    public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let genericGrayGamma2_2: String = "kCGColorSpaceGenericGrayGamma2_2"

    static let rgb: CGColorSpace = CGColorSpace(model: .rgb)
    static let gray: CGColorSpace = CGColorSpace(model: .monochrome)

    public let model: CGColorSpaceModel

    private init(model: CGColorSpaceModel) {
        self.model = model
    }

    public convenience init?(name: String) {
        switch name {
        case Self.sRGB, Self.extendedSRGB: self.init(model: .rgb)
        case Self.genericGrayGamma2_2: self.init(model: .monochrome)
        default: return nil
        }
    }

    /// The number of components, not counting alpha.
    public var numberOfComponents: Int { model == .rgb ? 3 : 1 }

    public static func == (lhs: CGColorSpace, rhs: CGColorSpace) -> Bool {
        lhs.model == rhs.model
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(model)
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace {
    .rgb
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace {
    .gray
}
