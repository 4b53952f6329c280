enum RowInsetsTrait: LayoutTraitKey {
    typealias Value = EdgeInsets
}

enum RowBackgroundTrait: TraitKey {
    typealias Value = Box
}

extension View {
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

    func body(content: Content) -> some View {
        if case .list(let style) = surroundings {
            content.font(style == .plain ? .subheadline.weight(.semibold) : .footnote)
                .foregroundStyle(.secondary)
                .textCase(style != .plain && part == .header ? .uppercase : nil)
                .accessibilityAddTraits(part == .header ? .isHeader : [])
                .environment(\.surroundings, .standard)
        } else {
            content
        }
    }
}
