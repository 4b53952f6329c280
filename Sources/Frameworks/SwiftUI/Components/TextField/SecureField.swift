/// A text field that hides what is typed.
public struct SecureField<Label: View>: View {
    private var content: FieldContent
    private let label: Label

    private init(_ content: FieldContent, label: Label) {
        self.content = content
        self.content.isSecure = true
        self.label = label
    }

    public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
        self.init(FieldContent(text, prompt: prompt), label: label())
    }

    public var body: some View { TextField(content, label: label) }
}

extension SecureField where Label == Text {
    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
        self.init(FieldContent(text, prompt: prompt), label: Text(titleKey))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
        self.init(FieldContent(text, prompt: prompt), label: Text(title))
    }

    public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(FieldContent(text, onCommit: onCommit), label: Text(titleKey))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
        self.init(FieldContent(text, onCommit: onCommit), label: Text(title))
    }
}
