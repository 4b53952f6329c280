/// A button that opens a URL.
public struct Link<Label: View>: View {
    private let destination: URL
    private let label: Label
    private let site: CallSite = CallSite.current()
    @Environment(\.openURL) private var openURL: OpenURLAction

    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    public var body: some View {
        let action = CallSite.attributing(to: site) { ButtonAction(elementRole: .link) { openURL(destination) } }
        Button(action: action, label: label)
    }
}

extension Link where Label == Text {
    public init(_ titleKey: LocalizedStringKey, destination: URL) {
        self.init(destination: destination) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) {
        self.init(destination: destination) { Text(title) }
    }
}
