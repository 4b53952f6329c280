/// The kinds of field whose Return key runs an `onSubmit` action.
public struct SubmitTriggers: OptionSet, Sendable {
    public static let text: Self = Self(rawValue: 1 << 0)
    public static let search: Self = Self(rawValue: 1 << 1)

    public let rawValue: Int

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

/// The `onSubmit` actions above a field, innermost first.
struct SubmitActions {
    fileprivate var entries: [(triggers: SubmitTriggers, action: () -> Void)] = []

    func run(for trigger: SubmitTriggers) {
        for entry in entries where entry.triggers.contains(trigger) {
            entry.action()
        }
    }
}

extension EnvironmentValues {
    var submitActions: SubmitActions {
        get { self[TypeKey()] ?? SubmitActions() }
        set { self[TypeKey()] = newValue }
    }
}

extension View {
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        transformEnvironment(\.submitActions) { $0.entries.insert((triggers, action), at: 0) }
    }

    /// Keeps a submission inside this view from reaching the actions above it.
    public func submitScope(_ isBlocking: Bool = true) -> some View {
        transformEnvironment(\.submitActions) { if isBlocking { $0 = SubmitActions() } }
    }
}
