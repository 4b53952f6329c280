/// Several views treated as one value. A modifier on the group applies to each of them.
public struct Group<Content> {
    let content: Content
}

extension Group: View where Content: View {
    @preconcurrency @MainActor
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { content }
}

/// Runs a closure of the app's as a body of its own, so that what it reads updates nothing but its result.
struct DeferredView<Content: View>: View {
    let makeContent: () -> Content

    var body: Content { makeContent() }
}
