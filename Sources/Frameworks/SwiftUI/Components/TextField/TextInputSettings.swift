public struct TextInputAutocapitalization: Sendable {
    public static let never: Self = Self(type: .none)
    public static let words: Self = Self(type: .words)
    public static let sentences: Self = Self(type: .sentences)
    public static let characters: Self = Self(type: .allCharacters)

    fileprivate let type: UITextAutocapitalizationType
}

/// The word on the keyboard's return key.
public struct SubmitLabel: Sendable {
    public static let `return`: Self = Self(type: .default)
    public static let `continue`: Self = Self(type: .continue)
    public static let done: Self = Self(type: .done)
    public static let go: Self = Self(type: .go)
    public static let send: Self = Self(type: .send)
    public static let join: Self = Self(type: .join)
    public static let route: Self = Self(type: .route)
    public static let search: Self = Self(type: .search)
    public static let next: Self = Self(type: .next)

    fileprivate let type: UIReturnKeyType
}

/// What the modifiers above a field say of it.
struct TextInputSettings: Equatable {
    var keyboardType: UIKeyboardType = .default
    var returnKey: UIReturnKeyType?
    var capitalization: UITextAutocapitalizationType?
    var disablesAutocorrection: Bool?
    var contentType: UITextContentType?
    var borderStyle: UITextField.BorderStyle = .none

    @MainActor
    func apply(to field: some KeyboardConfigurable, returnKey standardKey: UIReturnKeyType) {
        let wanted = (keyboardType, returnKey ?? standardKey, capitalization ?? .sentences)
        field.autocorrectionType = disablesAutocorrection == true ? .no : .default
        field.textContentType = contentType
        guard wanted != (field.keyboardType, field.returnKeyType, field.autocapitalizationType) else { return }
        (field.keyboardType, field.returnKeyType, field.autocapitalizationType) = wanted
        field.reloadInputViews()
    }
}

/// What a text field and a text view have in common of the keyboard's settings.
@MainActor
protocol KeyboardConfigurable: UIResponder {
    var keyboardType: UIKeyboardType { get set }
    var returnKeyType: UIReturnKeyType { get set }
    var autocapitalizationType: UITextAutocapitalizationType { get set }
    var autocorrectionType: UITextAutocorrectionType { get set }
    var textContentType: UITextContentType! { get set }
}

extension UITextField: KeyboardConfigurable {}
extension UITextView: KeyboardConfigurable {}

extension StyleValue {
    @MainActor
    func fieldColor(in environment: EnvironmentValues) -> UIColor? {
        let solid = paint(in: environment).solidColor
        if solid == nil { Unsupported.warn("A gradient or material on a TextField or a TextEditor") }
        return solid.map { UIColor(cgColor: CGColor($0)) }
    }
}

extension EnvironmentValues {
    var fieldAlignment: NSTextAlignment {
        switch multilineTextAlignment {
        case .leading: .natural
        case .center: .center
        case .trailing: layoutDirection == .rightToLeft ? .left : .right
        }
    }

    var textInput: TextInputSettings {
        get { self[TypeKey()] ?? TextInputSettings() }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    public func keyboardType(_ type: UIKeyboardType) -> some View {
        environment(\.textInput.keyboardType, type)
    }

    public func textContentType(_ textContentType: UITextContentType?) -> some View {
        environment(\.textInput.contentType, textContentType)
    }

    public func submitLabel(_ submitLabel: SubmitLabel) -> some View {
        environment(\.textInput.returnKey, submitLabel.type)
    }

    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
        environment(\.textInput.capitalization, autocapitalization?.type)
    }

    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View {
        environment(\.textInput.capitalization, style)
    }

    public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
        disableAutocorrection(disable)
    }

    public func disableAutocorrection(_ disable: Bool?) -> some View {
        environment(\.textInput.disablesAutocorrection, disable)
    }
}
