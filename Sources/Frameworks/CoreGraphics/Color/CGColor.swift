/// A fixed colour. Unlike `UIColor`, it does not follow the appearance.
public final class CGColor: Hashable, Sendable, CustomStringConvertible {
    package let rgba: RGBA
    public let colorSpace: CGColorSpace?

    private init(_ rgba: RGBA, space: CGColorSpace) {
        self.rgba = rgba
        colorSpace = space
    }

    package convenience init(_ rgba: RGBA) {
        self.init(rgba, space: .rgb)
    }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
    }

    public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public convenience init(gray: CGFloat, alpha: CGFloat) {
        self.init(RGBA(red: gray, green: gray, blue: gray, alpha: alpha), space: .gray)
    }

    public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
        if space.model == .rgb {
            self.init(red: components[0], green: components[1], blue: components[2], alpha: components[3])
        } else {
            self.init(gray: components[0], alpha: components[1])
        }
    }

    public var alpha: CGFloat { rgba.alpha }
    public var numberOfComponents: Int { colorSpace == .gray ? 2 : 4 }

    public var components: [CGFloat]? {
        colorSpace == .gray ? [rgba.red, rgba.alpha] : [rgba.red, rgba.green, rgba.blue, rgba.alpha]
    }

    public var description: String { "CGColor(\(components ?? []))" }

    public func copy(alpha: CGFloat) -> CGColor? {
        CGColor(RGBA(red: rgba.red, green: rgba.green, blue: rgba.blue, alpha: alpha), space: colorSpace ?? .rgb)
    }

    public static func == (lhs: CGColor, rhs: CGColor) -> Bool {
        lhs.rgba == rhs.rgba
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(rgba)
    }
}
