/// Whether the content of a screen is being edited.
public enum EditMode: Hashable, Sendable {
    case inactive
    case transient
    case active

    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    /// Each screen has a mode of its own, unless the app supplies one.
    public var editMode: Binding<EditMode>? {
        get {
            if let supplied: SuppliedEditMode = self[TypeKey()] { return supplied.binding }
            return MainActor.assumeIsolated { [dismiss] in dismiss.controller.map(ScreenEditModes.binding) }
        }
        set { self[TypeKey()] = SuppliedEditMode(binding: newValue) }
    }
}

private struct SuppliedEditMode {
    let binding: Binding<EditMode>?
}

/// The modes of the screens that have asked for one, for as long as those screens last.
@MainActor
private enum ScreenEditModes {
    private struct Entry {
        weak var screen: UIViewController?
        let mode: StateCell<EditMode>
    }

    private static var entries: [Entry] = []

    static func binding(for screen: UIViewController) -> Binding<EditMode> {
        if let entry = entries.first(where: { $0.screen === screen }) { return entry.mode.binding }
        let entry = Entry(screen: screen, mode: StateCell(.inactive))
        entries = entries.filter { $0.screen != nil } + [entry]
        return entry.mode.binding
    }
}

/// A button that turns edit mode on and off.
public struct EditButton: View {
    @Environment(\.editMode) private var mode: Binding<EditMode>?

    public init() {}

    public var body: some View {
        let isEditing = mode?.wrappedValue.isEditing ?? false
        Button {
            withAnimation { mode?.wrappedValue = isEditing ? .inactive : .active }
        } label: {
            Text(verbatim: (isEditing ? BuiltInWord.done : .edit).text).fontWeight(isEditing ? .semibold : nil)
        }
        .transaction { $0.animation = nil }
    }
}
