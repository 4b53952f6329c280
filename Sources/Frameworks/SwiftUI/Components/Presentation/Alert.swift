/// An alert as a value: the form from before iOS 15.
@preconcurrency @MainActor
public struct Alert {
    @preconcurrency @MainActor
    public struct Button {
        fileprivate let view: SwiftUI.Button<Text>

        private init(_ label: Text, role: ButtonRole?, action: (() -> Void)?) {
            view = SwiftUI.Button(role: role, action: { action?() }, label: { label })
        }

        public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label, role: nil, action: action)
        }

        public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label, role: .cancel, action: action)
        }

        public static func cancel(_ action: (() -> Void)? = {}) -> Button {
            cancel(Text(verbatim: BuiltInWord.cancel.text), action: action)
        }

        public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label, role: .destructive, action: action)
        }
    }

    fileprivate let content: AlertContent

    fileprivate init(title: Text, message: Text?, buttons: [Button]) {
        content = AlertContent(
            title: title, message: message, actions: ForEach(buttons.indices) { buttons[$0].view }, addsCancel: false)
    }

    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
        self.init(title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
    }

    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
        self.init(title: title, message: message, buttons: [primaryButton, secondaryButton])
    }
}

/// An action sheet as a value: the form from before iOS 15.
@preconcurrency @MainActor
public struct ActionSheet {
    public typealias Button = Alert.Button

    fileprivate let content: AlertContent

    public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
        content = Alert(title: title, message: message, buttons: buttons).content
    }
}

extension View {
    public func alert(isPresented: Binding<Bool>, content: @escaping () -> Alert) -> some View {
        presenting { AlertPresentation(style: .alert, isPresented: isPresented) { content().content } }
    }

    public func alert<Item: Identifiable>(item: Binding<Item?>, content: @escaping (Item) -> Alert) -> some View {
        presenting {
            AlertPresentation(style: .alert, isPresented: item.presence(), identity: item.wrappedValue?.id) {
                item.wrappedValue.map(content)?.content
            }
        }
    }

    public func actionSheet(isPresented: Binding<Bool>, content: @escaping () -> ActionSheet) -> some View {
        presenting { AlertPresentation(style: .actionSheet, isPresented: isPresented) { content().content } }
    }
}
