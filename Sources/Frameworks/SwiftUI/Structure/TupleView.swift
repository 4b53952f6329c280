/// Several views in a fixed order. Each keeps its identity by its position.
public struct TupleView<T> {
    public var value: T

    public init(_ value: T) {
        self.value = value
    }
}

extension TupleView: View, PrimitiveView {
    public typealias Body = Never

    static var boxCount: Int? {
        TupleMember.all(of: T.self).reduce(0) { total, member in
            guard let total, let count = member.boxCount() else { return nil }
            return total + count
        }
    }

    func makeNode() -> ViewNode<Self> { TupleNode(self) }
}

private final class TupleNode<Tuple>: ViewNode<TupleView<Tuple>> {
    private let members: [TupleMember] = TupleMember.all(of: Tuple.self)
    private var nodes: [Node] = []

    override var children: [Node] { nodes }

    override func refresh() {
        withUnsafePointer(to: view.value) { tuple in
            for (index, member) in members.enumerated() {
                if index < nodes.count {
                    member.update(nodes[index], tuple, environment)
                } else {
                    nodes.append(member.mount(self, tuple))
                }
            }
        }
    }
}

/// How to reach one of the views in a tuple.
@MainActor
private struct TupleMember {
    private static var known: [ObjectIdentifier: [TupleMember]] = [:]

    let boxCount: () -> Int?
    let mount: (Node, UnsafeRawPointer) -> Node
    let update: (Node, UnsafeRawPointer, EnvironmentValues) -> Void

    static func all(of tuple: Any.Type) -> [TupleMember] {
        if let members = known[ObjectIdentifier(tuple)] { return members }
        let fields = tuple is any View.Type ? [StoredField(offset: 0, type: tuple)] : StoredField.all(of: tuple)
        let members = fields.map { field in
            guard let type = field.type as? any View.Type else {
                stop("TupleView holds \(field.type), which is no view.")
            }
            return TupleMember(type, offset: field.offset)
        }
        known[ObjectIdentifier(tuple)] = members
        return members
    }

    private init<Content: View>(_ type: Content.Type, offset: Int) {
        func view(in tuple: UnsafeRawPointer) -> Content { (tuple + offset).assumingMemoryBound(to: type).pointee }
        boxCount = { ViewType.boxCount(of: type) }
        mount = { parent, tuple in parent.mount(view(in: tuple), in: parent.environment) }
        update = { node, tuple, environment in
            unsafeDowncast(node, to: ViewNode<Content>.self).update(view(in: tuple), in: environment)
        }
    }
}
