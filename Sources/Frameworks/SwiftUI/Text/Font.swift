/// A font, whose size may depend on the environment's text size.
public struct Font: Hashable, Sendable {
    public enum TextStyle: CaseIterable, Hashable, Sendable {
        case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

        var uiStyle: UIFont.TextStyle {
            switch self {
            case .largeTitle: .largeTitle
            case .title: .title1
            case .title2: .title2
            case .title3: .title3
            case .headline: .headline
            case .subheadline: .subheadline
            case .body: .body
            case .callout: .callout
            case .footnote: .footnote
            case .caption: .caption1
            case .caption2: .caption2
            }
        }
    }

    public struct Weight: Hashable, Sendable {
        public static let ultraLight: Weight = Weight(value: .ultraLight)
        public static let thin: Weight = Weight(value: .thin)
        public static let light: Weight = Weight(value: .light)
        public static let regular: Weight = Weight(value: .regular)
        public static let medium: Weight = Weight(value: .medium)
        public static let semibold: Weight = Weight(value: .semibold)
        public static let bold: Weight = Weight(value: .bold)
        public static let heavy: Weight = Weight(value: .heavy)
        public static let black: Weight = Weight(value: .black)

        fileprivate let value: UIFont.Weight
    }

    public enum Design: Hashable, Sendable {
        case `default`, serif, rounded, monospaced

        fileprivate var uiDesign: UIFontDescriptor.SystemDesign {
            switch self {
            case .default: .default
            case .serif: .serif
            case .rounded: .rounded
            case .monospaced: .monospaced
            }
        }
    }

    public static let largeTitle: Font = system(.largeTitle)
    public static let title: Font = system(.title)
    public static let title2: Font = system(.title2)
    public static let title3: Font = system(.title3)
    public static let headline: Font = system(.headline)
    public static let subheadline: Font = system(.subheadline)
    public static let body: Font = system(.body)
    public static let callout: Font = system(.callout)
    public static let footnote: Font = system(.footnote)
    public static let caption: Font = system(.caption)
    public static let caption2: Font = system(.caption2)

    private var attributes: FontAttributes

    public init(_ font: UIFont) {
        attributes = font.attributes
    }

    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(UIFont.preferredFont(forTextStyle: style.uiStyle, compatibleWith: UITraitCollection()))
            .with(design: design, weight: weight)
    }

    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(UIFont.systemFont(ofSize: size)).with(design: design, weight: weight)
    }

    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
        custom(name, fixedSize: size).changing {
            $0.scaling = .metrics(textStyle.uiStyle, baseSize: size, maximumSize: .infinity)
        }
    }

    public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
        Font(UIFont(name: name, size: fixedSize) ?? .systemFont(ofSize: fixedSize))
    }

    public func weight(_ weight: Weight) -> Font { with(design: nil, weight: weight) }
    public func italic() -> Font { changing { $0.isItalic = true } }
    public func monospaced() -> Font { with(design: .monospaced, weight: nil) }
    public func monospacedDigit() -> Font { changing { $0.hasMonospacedDigits = true } }

    /// A text style has a weight of its own for emphasis, which for the smaller ones is semibold.
    public func bold() -> Font {
        changing { $0.weight = $0.emphasizedWeight }
    }

    func with(design: Design?, weight: Weight?) -> Font {
        changing { attributes in
            attributes.design = design?.uiDesign ?? attributes.design
            attributes.weight = weight?.value ?? attributes.weight
        }
    }

    func uiFont(for traits: UITraitCollection) -> UIFont {
        UIFont(attributes: attributes).scaled(for: traits)
    }

    private func changing(_ change: (inout FontAttributes) -> Void) -> Font {
        var copy = self
        change(&copy.attributes)
        return copy
    }
}
