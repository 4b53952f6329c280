/// A look for text fields. Apps write their own with the underscored members, as they do on iOS.
@preconcurrency @MainActor
public protocol TextFieldStyle {
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    associatedtype _Body: View
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    typealias _Label = _StyledContent

    @ViewBuilder func _body(configuration: TextField<_Label>) -> _Body
}

public struct DefaultTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

public struct PlainTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View { configuration }
}

public struct RoundedBorderTextFieldStyle: TextFieldStyle {
    public init() {}

    public func _body(configuration: TextField<_Label>) -> some View {
        configuration.environment(\.textInput.borderStyle, .roundedRect)
    }
}

extension TextFieldStyle where Self == DefaultTextFieldStyle {
    public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
    public static var plain: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var roundedBorder: Self { Self() }
}

extension EnvironmentValues {
    var fieldStyle: (any TextFieldStyle)? {
        get { self[TypeKey<any TextFieldStyle>()] }
        set { self[TypeKey<any TextFieldStyle>()] = newValue }
    }
}

extension View {
    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        environment(\.fieldStyle, style)
    }
}
