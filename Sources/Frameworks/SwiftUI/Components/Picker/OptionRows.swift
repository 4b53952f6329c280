/// Makes each of a picker's options a row of a list, which a tap chooses and which has a checkmark while it is chosen.
struct OptionRows: BoxModifier {
    let choice: Choice
    var didChoose: () -> Void = {}

    func makeBox(around content: Box, in node: Node) -> OptionRowBox {
        OptionRowBox(content: content, node: node)
    }

    func update(_ box: OptionRowBox, in environment: EnvironmentValues) {
        let option = box.content
        guard option.selectionValue != nil else { return }
        let isChosen = choice.index(among: [option]) != nil
        let action = ButtonAction { [weak option] in
            choice.choose(0, among: option.map { [$0] } ?? [])
            didChoose()
        }
        let button = Button(action: action, label: Checkmark().opacity(isChosen ? 1 : 0)).buttonStyle(.automatic)
        box.mark.subtree.setContent(button, in: environment)
        box.view.element = Element(role: .button, traits: isChosen ? [.selected] : [], isLeaf: true)
        if !environment.isEnabled { box.view.element.traits.insert(.disabled) }
    }
}

private struct Checkmark: View {
    private static let glyph: UIImage = .glyph(.checkmark)

    @ScaledMetric private var scale: CGFloat = 1

    var body: some View {
        Image(uiImage: Self.glyph).resizable()
            .frame(width: Self.glyph.size.width * scale, height: Self.glyph.size.height * scale)
            .accessibilityHidden(true)
    }
}

final class OptionRowBox: WrapperBox {
    fileprivate lazy var mark: ContainerBox<StackLayout> = ContainerBox(.row(), showing: makeSubtree())

    fileprivate init(content: Box, node: Node) {
        super.init(content: content, node: node, view: BoxView())
        mark.parent = self
        view.addSubview(mark.view)
    }

    override var children: [Box] { [content, mark] }

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        let markSize = mark.size(for: .unspecified)
        let markWidth = markSize.width + Boundary.standardGap
        let inner = ProposedViewSize(width: proposal.width.map { max(0, $0 - markWidth) }, height: proposal.height)
        let contentSize = content.size(for: inner)
        let size = CGSize(width: proposal.width ?? contentSize.width + markWidth, height: contentSize.height)
        let markOrigin = CGPoint(x: size.width - markSize.width, y: (size.height - markSize.height) / 2)
        return Arrangement(
            size: size,
            children: [
                .init(box: content, proposal: inner), .init(box: mark, origin: markOrigin, proposal: .unspecified),
            ])
    }
}
