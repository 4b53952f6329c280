extension View {
    public func confirmationDialog(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let content = AlertContent(
            title: title, showsTitle: titleVisibility == .visible, message: message(), actions: actions())
        return presenting { AlertPresentation(style: .actionSheet, isPresented: isPresented) { content } }
    }

    public func confirmationDialog<Value>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    public func confirmationDialog<Value>(
        _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
    }

    public func confirmationDialog(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    public func confirmationDialog<Value>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    public func confirmationDialog<Value>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
    }

    @_disfavoredOverload
    public func confirmationDialog(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        confirmationDialog(
            Text(title), isPresented: isPresented, titleVisibility: titleVisibility, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func confirmationDialog<Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View {
        confirmationDialog(
            title, isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
            message: { data.map(message) })
    }

    @_disfavoredOverload
    public func confirmationDialog<Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
        presenting data: Value?, @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
    }
}
