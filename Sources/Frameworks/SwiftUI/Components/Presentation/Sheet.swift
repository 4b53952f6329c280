extension View {
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting { Modal(style: .pageSheet, isPresented: isPresented, onDismiss: onDismiss, content: content) }
    }

    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting { Modal(style: .pageSheet, item: item, onDismiss: onDismiss, content: content) }
    }

    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting { Modal(style: .fullScreen, isPresented: isPresented, onDismiss: onDismiss, content: content) }
    }

    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting { Modal(style: .fullScreen, item: item, onDismiss: onDismiss, content: content) }
    }
}

/// Views of the app's, presented in a hosting controller.
struct Modal: Presentation {
    let identity: AnyHashable?
    private let style: UIModalPresentationStyle
    private let isPresented: Binding<Bool>
    private let onDismiss: (() -> Void)?
    private let content: any View

    init(
        style: UIModalPresentationStyle, isPresented: Binding<Bool>, identity: AnyHashable = true,
        onDismiss: (() -> Void)?, content: @escaping () -> some View
    ) {
        self.identity = isPresented.wrappedValue ? identity : nil
        self.style = style
        self.isPresented = isPresented
        self.onDismiss = onDismiss
        self.content = DeferredView(makeContent: content).environment(\.navigator, Navigator())
    }

    init<Item: Identifiable>(
        style: UIModalPresentationStyle, item: Binding<Item?>, onDismiss: (() -> Void)?,
        content: @escaping (Item) -> some View
    ) {
        let value = item.wrappedValue
        self.init(style: style, isPresented: item.presence(), identity: value?.id, onDismiss: onDismiss) {
            value.map(content)
        }
    }

    func makeController(
        in subtree: Subtree, environment: EnvironmentValues, close: @escaping () -> Void
    ) -> ModalController {
        let controller = ModalController(rootView: EmptyView(), role: .presentation, parent: subtree)
        controller.modalPresentationStyle = style
        controller.didDismiss = close
        update(controller, in: environment)
        controller.loadViewIfNeeded()
        return controller
    }

    func update(_ controller: ModalController, in environment: EnvironmentValues) {
        controller.hosted.update(content, in: environment)
    }

    func reset() {
        isPresented.wrappedValue = false
    }

    func didDismiss() {
        onDismiss?()
    }
}
