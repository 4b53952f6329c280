/// A length that grows and shrinks with the text size.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    private let baseValue: Value
    private let textStyle: Font.TextStyle
    @Environment(\.display) private var display: DisplaySettings

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        baseValue = wrappedValue
        self.textStyle = textStyle
    }

    public var wrappedValue: Value {
        Value(
            UIFontMetrics(forTextStyle: textStyle.uiStyle).scaledValue(
                for: CGFloat(baseValue), compatibleWith: display.traits))
    }
}
