/// An alert or an action sheet. Its buttons are views, which are never shown: UIKit's alert gets their words and actions.
struct AlertPresentation: Presentation {
    let identity: AnyHashable?
    private let style: UIAlertController.Style
    private let isPresented: Binding<Bool>
    private let makeContent: () -> AlertContent?

    init(
        style: UIAlertController.Style, isPresented: Binding<Bool>, identity: AnyHashable = true,
        content: @escaping () -> AlertContent?
    ) {
        self.identity = isPresented.wrappedValue ? identity : nil
        self.style = style
        self.isPresented = isPresented
        makeContent = content
    }

    func makeController(
        in subtree: Subtree, environment: EnvironmentValues, close: @escaping () -> Void
    ) -> UIAlertController {
        func boxes(of view: any View) -> [Box] {
            subtree.setContent(view, in: environment)
            return subtree.list.boxes
        }
        let content = makeContent() ?? AlertContent(title: Text(verbatim: ""))
        let message = boxes(of: AnyView(content.message).id(0)).first?.text
        let alert = CallSite.attributing(to: content.title.site) {
            UIAlertController(
                title: content.showsTitle ? content.title.string : nil, message: message, preferredStyle: style)
        }
        let buttons = boxes(of: AnyView(content.actions).id(1)).flatMap { $0.descendants(ofType: ButtonBox.self) }
        for button in buttons {
            // UIKit allows one button to cancel.
            let wanted = button.action.role?.style ?? .default
            let style = wanted == .cancel && alert.actions.contains { $0.style == .cancel } ? .default : wanted
            let action = UIAlertAction(title: button.text, style: style) { [perform = button.action.perform] _ in
                // The state is reset first, so that the action may show the alert again.
                close()
                perform()
            }
            action.site = button.action.site
            action.isEnabled = button.isEnabled
            alert.addAction(action)
            if button.isDefault { alert.preferredAction = action }
        }
        addSystemButtons(to: alert, addsCancel: content.addsCancel)
        alert.didClose = close
        return alert
    }

    /// An alert shows what was true when it opened.
    func update(_ controller: UIAlertController, in environment: EnvironmentValues) {}

    func reset() {
        isPresented.wrappedValue = false
    }

    func didDismiss() {}

    private func addSystemButtons(to alert: UIAlertController, addsCancel: Bool) {
        let styles = alert.actions.map(\.style)
        CallSite.attributing(to: alert.site) {
            if styles.isEmpty {
                alert.addAction(UIAlertAction(title: BuiltInWord.ok.text, style: .cancel))
            } else if addsCancel, !styles.contains(.cancel), style == .actionSheet || styles.contains(.destructive) {
                alert.addAction(UIAlertAction(title: BuiltInWord.cancel.text, style: .cancel))
            }
        }
    }
}

@MainActor
struct AlertContent {
    let title: Text
    var showsTitle: Bool = true
    var message: any View = EmptyView()
    var actions: any View = EmptyView()
    /// Whether the system adds Cancel where there would be no safe way out.
    var addsCancel: Bool = true
}
