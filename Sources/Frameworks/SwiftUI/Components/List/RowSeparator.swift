extension VerticalEdge {
    public struct Set: OptionSet, Sendable {
        public static let top: Set = Set(.top)
        public static let bottom: Set = Set(.bottom)
        public static let all: Set = [.top, .bottom]

        public let rawValue: Int8

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        public init(_ edge: VerticalEdge) {
            rawValue = 1 << edge.rawValue
        }
    }
}

/// What a row says of the separators at some of its edges.
struct RowSeparator: Equatable {
    let edges: VerticalEdge.Set
    var visibility: Visibility?
    var tint: Color?
}

private enum RowSeparatorTrait: LayoutTraitKey {
    typealias Value = RowSeparator
}

extension View {
    public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
        trait(RowSeparatorTrait.self, RowSeparator(edges: edges, visibility: visibility))
    }

    public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
        trait(RowSeparatorTrait.self, RowSeparator(edges: edges, tint: color))
    }
}

extension Box {
    /// The modifier nearest to the row's content has the last word.
    func separator(at edge: VerticalEdge.Set) -> RowSeparator? {
        guard trait(RowSeparatorTrait.self) != nil else { return nil }
        let settings = layers.compactMap { $0.trait(RowSeparatorTrait.self) }.filter { $0.edges.contains(edge) }
        return RowSeparator(
            edges: edge, visibility: settings.compactMap(\.visibility).last, tint: settings.compactMap(\.tint).last)
    }
}
