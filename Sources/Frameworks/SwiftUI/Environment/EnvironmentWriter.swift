extension View {
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
        transformEnvironment(keyPath) { $0 = value }
    }

    public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
        environment(\.[object: ObjectKey<Object>()], object)
    }

    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some View {
        EnvironmentWriter(content: self, keyPath: keyPath, transform: transform)
    }
}

private struct EnvironmentWriter<Content: View, Value>: WrapperView {
    let content: Content
    let keyPath: WritableKeyPath<EnvironmentValues, Value>
    let transform: (inout Value) -> Void

    func makeNode() -> ViewNode<Self> { EnvironmentWriterNode(self) }
}

private final class EnvironmentWriterNode<Content: View, Value>: WrapperNode<EnvironmentWriter<Content, Value>, Content>
{
    private var derivation: DerivedEnvironment<Value> = DerivedEnvironment()

    override func refresh() {
        var value = environment[keyPath: view.keyPath]
        view.transform(&value)
        let keyPath = view.keyPath
        let contentEnvironment = derivation.environment(from: environment, input: value) {
            $0[keyPath: keyPath] = value
        }
        setContent(view.content, in: contentEnvironment)
    }
}

/// An environment made from another. It stays identical while its inputs do, which spares the content a visit.
@MainActor
struct DerivedEnvironment<Input> {
    private var last: (base: EnvironmentValues, input: Input, result: EnvironmentValues)?

    mutating func environment(
        from base: EnvironmentValues, input: Input, change: (inout EnvironmentValues) -> Void
    ) -> EnvironmentValues {
        if let last, last.base.isIdentical(to: base), ValueComparison.areEqual(last.input, input) { return last.result }
        var result = base
        change(&result)
        last = (base, input, result)
        return result
    }
}
