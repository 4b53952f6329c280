/// A look for buttons that keeps their usual way of being pressed.
@preconcurrency @MainActor
public protocol ButtonStyle {
    associatedtype Body: View
    typealias Configuration = ButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct ButtonStyleConfiguration {
    public typealias Label = _StyledContent

    public let role: ButtonRole?
    public let label: Label
    public let isPressed: Bool
}

/// A look for buttons that also decides when they fire.
@preconcurrency @MainActor
public protocol PrimitiveButtonStyle {
    associatedtype Body: View
    typealias Configuration = PrimitiveButtonStyleConfiguration

    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

@preconcurrency @MainActor
public struct PrimitiveButtonStyleConfiguration {
    public typealias Label = _StyledContent

    public let label: Label
    let action: ButtonAction

    public var role: ButtonRole? { action.role }

    public func trigger() {
        action.perform()
    }
}

enum ButtonStyling {
    case builtIn(ButtonLook)
    case custom(any ButtonStyle)
    case primitive(any PrimitiveButtonStyle)

    var isBordered: Bool {
        if case .builtIn(let look) = self { look == .bordered || look == .prominent } else { false }
    }
}

public enum ControlSize: CaseIterable, Hashable, Sendable {
    case mini, small, regular, large, extraLarge

    var buttonMetrics: ButtonMetrics {
        ButtonMetrics(size: self == .mini || self == .small ? .small : self == .regular ? .medium : .large)
    }
}

public struct ButtonBorderShape: Equatable, Sendable {
    public static let automatic: Self = Self(radius: nil)
    public static let roundedRectangle: Self = Self(radius: nil)
    public static let capsule: Self = Self(radius: .greatestFiniteMagnitude)

    let radius: CGFloat?

    public static func roundedRectangle(radius: CGFloat) -> Self { Self(radius: radius) }
}

extension EnvironmentValues {
    var buttonStyling: ButtonStyling {
        get { self[TypeKey()] ?? .builtIn(.automatic) }
        set { self[TypeKey()] = newValue }
    }

    var buttonBorderShape: ButtonBorderShape {
        get { self[TypeKey()] ?? .automatic }
        set { self[TypeKey()] = newValue }
    }

    public var controlSize: ControlSize {
        get { self[TypeKey()] ?? .regular }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    public func buttonStyle(_ style: some ButtonStyle) -> some View {
        environment(\.buttonStyling, .custom(style))
    }

    public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
        environment(\.buttonStyling, (style as? any BuiltInButtonStyle).map { .builtIn($0.look) } ?? .primitive(style))
    }

    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        environment(\.buttonBorderShape, shape)
    }

    public func controlSize(_ controlSize: ControlSize) -> some View {
        environment(\.controlSize, controlSize)
    }
}
