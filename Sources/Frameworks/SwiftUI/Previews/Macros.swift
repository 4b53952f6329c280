@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>...,
    @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "RingoMacros", type: "PreviewMacro")

/// Lets a variable in the body of a `#Preview` hold state.
@attached(peer)
public macro Previewable() = #externalMacro(module: "RingoMacros", type: "PreviewableMacro")

/// Declares an environment value, with its key, in an extension of `EnvironmentValues`.
@attached(accessor)
@attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "RingoMacros", type: "EntryMacro")
