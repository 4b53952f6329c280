extension View {
    public func alert(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        let content = AlertContent(title: title, message: message(), actions: actions())
        return presenting { AlertPresentation(style: .alert, isPresented: isPresented) { content } }
    }

    public func alert<Value>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    public func alert<Value>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Value?, @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented) { data.map(actions) }
    }

    public func alert(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    public func alert<Value>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    public func alert<Value>(
        _ title: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented) { data.map(actions) }
    }

    @_disfavoredOverload
    public func alert(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
        @ViewBuilder message: () -> some View = { EmptyView() }
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert<Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    @_disfavoredOverload
    public func alert<Value>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Value?,
        @ViewBuilder actions: (Value) -> some View
    ) -> some View {
        alert(title, isPresented: isPresented) { data.map(actions) }
    }
}
