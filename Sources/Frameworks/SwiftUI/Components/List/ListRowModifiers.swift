enum RowInsetsTrait: LayoutTraitKey {
    typealias Value = EdgeInsets
}

enum RowBackgroundTrait: TraitKey {
    typealias Value = Box
}

enum DeleteDisabledTrait: LayoutTraitKey {
    typealias Value = Bool
}

enum MoveDisabledTrait: LayoutTraitKey {
    typealias Value = Bool
}

public enum Prominence: Hashable, Sendable {
    case standard
    case increased
}

extension EnvironmentValues {
    private enum MinimumRowHeightKey: EnvironmentKey {
        static let defaultValue: CGFloat? = nil
    }

    public var headerProminence: Prominence {
        get { self[TypeKey()] ?? .standard }
        set { self[TypeKey()] = newValue }
    }

    public var defaultMinListRowHeight: CGFloat {
        get { customMinimumRowHeight ?? TableMetrics.standardRowHeight }
        set { self[MinimumRowHeightKey.self] = newValue }
    }

    /// Nil leaves the height to the table, where it grows with the text.
    var customMinimumRowHeight: CGFloat? { self[MinimumRowHeightKey.self] }
}

extension View {
    public func deleteDisabled(_ isDisabled: Bool) -> some View {
        trait(DeleteDisabledTrait.self, isDisabled)
    }

    public func moveDisabled(_ isDisabled: Bool) -> some View {
        trait(MoveDisabledTrait.self, isDisabled)
    }

    public func headerProminence(_ prominence: Prominence) -> some View {
        environment(\.headerProminence, prominence)
    }

    public func listRowInsets(_ insets: EdgeInsets?) -> some View {
        wrappingBoxes(in: RowInsets(insets: insets))
    }

    public func listRowBackground(_ view: (some View)?) -> some View {
        wrappingBoxes(in: RowBackground(background: view))
    }
}

private struct RowInsets: BoxModifier {
    let insets: EdgeInsets?

    func makeBox(around content: Box, in node: Node) -> WrapperBox {
        WrapperBox(content: content, node: node)
    }

    func update(_ box: WrapperBox, in environment: EnvironmentValues) {
        guard box.trait(RowInsetsTrait.self) != insets else { return }
        box.setTrait(RowInsetsTrait.self, to: insets)
        box.invalidateSize()
    }
}

private struct RowBackground<Background: View>: BoxModifier {
    let background: Background?

    func makeBox(around content: Box, in node: Node) -> RowBackgroundBox {
        RowBackgroundBox(content: content, node: node)
    }

    func update(_ box: RowBackgroundBox, in environment: EnvironmentValues) {
        box.background.adopt(environment)
        box.background.subtree.setContent(background.withoutInheritedAccessibility(), in: environment)
        guard (box.trait(RowBackgroundTrait.self) == nil) != (background == nil) else { return }
        box.setTrait(RowBackgroundTrait.self, to: background == nil ? nil : box.background)
        box.invalidateSize()
    }
}

private final class RowBackgroundBox: WrapperBox {
    lazy var background: ContainerBox<OverlapLayout> = ContainerBox(OverlapLayout(), showing: makeSubtree())
}

/// Gives a section's header or footer the type of the list that it is in.
struct SectionTextModifier: ViewModifier {
    enum Part {
        case header
        case footer
    }

    let part: Part
    @Environment(\.surroundings) private var surroundings: Surroundings
    @Environment(\.headerProminence) private var prominence: Prominence

    func body(content: Content) -> some View {
        if case .list(let style) = surroundings {
            let isProminent = part == .header && prominence == .increased
            let standardFont: Font = style == .plain ? .subheadline.weight(.semibold) : .footnote
            content.font(isProminent ? .title3.weight(.semibold) : standardFont)
                .foregroundStyle(isProminent ? HierarchicalShapeStyle.primary : .secondary)
                .textCase(style != .plain && part == .header && !isProminent ? .uppercase : nil)
                .accessibilityAddTraits(part == .header ? .isHeader : [])
                .environment(\.surroundings, .standard)
        } else {
            content
        }
    }
}
