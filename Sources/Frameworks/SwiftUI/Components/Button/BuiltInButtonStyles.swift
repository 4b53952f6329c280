enum ButtonLook {
    case automatic, plain, borderless, bordered, prominent
}

@MainActor
protocol BuiltInButtonStyle {
    var look: ButtonLook { get }
}

public struct DefaultButtonStyle: PrimitiveButtonStyle, BuiltInButtonStyle {
    let look: ButtonLook = .automatic

    public init() {}

    public func makeBody(configuration: Self.Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == DefaultButtonStyle {
    public static var automatic: Self { Self() }
}

public struct PlainButtonStyle: PrimitiveButtonStyle, BuiltInButtonStyle {
    let look: ButtonLook = .plain

    public init() {}

    public func makeBody(configuration: Self.Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    public static var plain: Self { Self() }
}

public struct BorderlessButtonStyle: PrimitiveButtonStyle, BuiltInButtonStyle {
    let look: ButtonLook = .borderless

    public init() {}

    public func makeBody(configuration: Self.Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
    public static var borderless: Self { Self() }
}

public struct BorderedButtonStyle: PrimitiveButtonStyle, BuiltInButtonStyle {
    let look: ButtonLook = .bordered

    public init() {}

    public func makeBody(configuration: Self.Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
    public static var bordered: Self { Self() }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle, BuiltInButtonStyle {
    let look: ButtonLook = .prominent

    public init() {}

    public func makeBody(configuration: Self.Configuration) -> some View { Button(configuration).buttonStyle(self) }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
    public static var borderedProminent: Self { Self() }
}
