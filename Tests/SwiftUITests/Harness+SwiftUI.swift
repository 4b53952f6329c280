import SwiftUI
import TestSupport

/// Shows a view as an app's root.
@MainActor
func launch(_ configuration: Configuration = .init(), @ViewBuilder view: () -> some View) -> Harness {
    Harness(configuration) { UIHostingController(rootView: view()) }
}

extension Harness {
    func frame(_ name: String) throws -> CGRect { try element(name).frame }

    func shows(_ label: String) -> Bool { labels.contains(label) }
}

/// A coloured rectangle that a test can find by name.
struct Block: View {
    let name: String

    init(_ name: String) { self.name = name }

    var body: some View { Color.red.accessibilityLabel(name) }
}

@MainActor
final class Journal {
    var entries: [String] = []

    func note(_ entry: String) { entries.append(entry) }

    func take() -> [String] {
        defer { entries = [] }
        return entries
    }
}

/// Gives its content a state to change.
struct WithState<Value, Content: View>: View {
    @State private var value: Value
    private let content: (Binding<Value>) -> Content

    init(_ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
        _value = State(initialValue: value)
        self.content = content
    }

    var body: some View { content($value) }
}

/// A button that counts its taps in its own state.
struct Counter: View {
    let name: String
    @State private var count = 0

    var body: some View { Button("\(name) \(count)") { count += 1 } }
}

func isNear(_ value: CGFloat, _ expected: CGFloat, within tolerance: CGFloat = 0.34) -> Bool {
    abs(value - expected) <= tolerance
}
