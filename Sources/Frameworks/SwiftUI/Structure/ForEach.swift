/// A view for each element of a collection, each identified by a value of the element's.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    public var data: Data
    public var content: (Data.Element) -> Content
    let identifier: (Data.Element) -> ID
    var editing: RowEditing = RowEditing()
    /// The collection that `data` was derived from, where it is only a view of another.
    var base: (any Collection)?
}

extension ForEach: View, PrimitiveView where Content: View {
    public typealias Body = Never

    static var boxCount: Int? { nil }

    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.init(data: data, content: content, identifier: { $0[keyPath: id] })
    }

    func makeNode() -> ViewNode<Self> { ForEachNode(self) }
}

@MainActor
extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
        self.init(data: data, content: content, identifier: \.id)
    }
}

@MainActor
extension ForEach where Content: View, Data == Range<Int>, ID == Int {
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
        self.init(data: data, content: content, identifier: \.self)
    }
}

@MainActor
extension ForEach where Content: View {
    @_disfavoredOverload
    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, id: KeyPath<C.Element, ID>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    ) where Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable {
        let snapshot = data.wrappedValue
        self.init(
            data: snapshot.indices.lazy.map { ($0, snapshot[$0][keyPath: id]) },
            content: { index, _ in content(data.element(at: index, lastValue: snapshot[index])) }, identifier: \.1,
            base: snapshot)
    }

    @_disfavoredOverload
    public init<C: MutableCollection & RandomAccessCollection>(
        _ data: Binding<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Content
    )
    where
        Data == LazyMapSequence<C.Indices, (C.Index, ID)>, ID == C.Element.ID, C.Element: Identifiable,
        C.Index: Hashable
    {
        self.init(data, id: \.id, content: content)
    }
}

/// Content that comes from a collection, whose rows a list can delete and move.
@preconcurrency @MainActor
public protocol DynamicViewContent: View {
    associatedtype Data: Collection

    var data: Data { get }
}

extension ForEach: DynamicViewContent where Content: View {}

/// What a list may do to the rows of a `ForEach`.
struct RowEditing {
    var delete: ((IndexSet) -> Void)?
    var move: ((IndexSet, Int) -> Void)?
}

@MainActor
extension ForEach where Content: View {
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> Self {
        var copy = self
        copy.editing.delete = action
        return copy
    }

    public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> Self {
        var copy = self
        copy.editing.move = action
        return copy
    }
}

extension RangeReplaceableCollection where Self: MutableCollection {
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().lazy.filter { !offsets.contains($0.offset) }.map(\.element))
    }
}

extension MutableCollection {
    public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
        let moved = enumerated().filter { source.contains($0.offset) }.map(\.element)
        var order = enumerated().filter { !source.contains($0.offset) }.map(\.element)
        order.insert(contentsOf: moved, at: destination - source.count(in: 0..<destination))
        for (index, element) in zip(Array(indices), order) {
            self[index] = element
        }
    }
}
