/// Scales fonts and lengths as a text style scales with the text size.
open class UIFontMetrics: NSObject, @unchecked Sendable {
    public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

    private let style: UIFont.TextStyle

    public init(forTextStyle textStyle: UIFont.TextStyle) {
        style = textStyle
    }

    open func scaledFont(for font: UIFont) -> UIFont {
        scaledFont(for: font, compatibleWith: nil)
    }

    open func scaledFont(for font: UIFont, maximumPointSize: CGFloat) -> UIFont {
        scaledFont(for: font, maximumPointSize: maximumPointSize, compatibleWith: nil)
    }

    open func scaledFont(for font: UIFont, compatibleWith traitCollection: UITraitCollection?) -> UIFont {
        scaledFont(for: font, maximumPointSize: .infinity, compatibleWith: traitCollection)
    }

    open func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat, compatibleWith traitCollection: UITraitCollection?
    ) -> UIFont {
        let maximum = maximumPointSize > 0 ? maximumPointSize : .infinity
        let scalable = font.changing { $0.scaling = .metrics(style, baseSize: font.pointSize, maximumSize: maximum) }
        return scalable.scaled(for: .forTextSize(traitCollection))
    }

    open func scaledValue(for value: CGFloat) -> CGFloat {
        scaledValue(for: value, compatibleWith: nil)
    }

    open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?) -> CGFloat {
        let traits = UITraitCollection.forTextSize(traitCollection)
        return (value * DynamicTypeTable.growth(of: style, for: traits)).roundedToPixel(scale: traits.pixelScale)
    }
}
