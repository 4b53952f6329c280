/// Takes up the room that the other views in a stack leave.
public struct Spacer: Sendable {
    public var minLength: CGFloat?

    public init(minLength: CGFloat? = nil) {
        self.minLength = minLength
    }
}

extension Spacer: View, SingleBoxView {
    public typealias Body = Never

    func makeBox(in node: Node) -> SpacerBox {
        let box = SpacerBox(node: node)
        box.setTrait(LayoutPriorityTrait.self, to: -.infinity)
        return box
    }

    func update(_ box: SpacerBox, in environment: EnvironmentValues) {
        box.setLayoutValue(&box.leastLength, minLength ?? Boundary.standardGap)
    }
}

final class SpacerBox: Box {
    fileprivate var leastLength: CGFloat = 0

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        func length(along axis: Axis) -> CGFloat {
            stackAxis == axis.other ? 0 : max(proposal[axis] ?? 0, leastLength)
        }
        return Arrangement(size: CGSize(width: length(along: .horizontal), height: length(along: .vertical)))
    }

    override func boundary(at edge: Edge) -> Boundary { .spacer }
}

/// A hairline across the stack that it is in.
public struct Divider: View {
    @Environment(\.displayScale) private var displayScale: CGFloat

    public init() {}

    public var body: some View {
        Color(uiColor: .separator).wrappingBoxes(in: Hairline(thickness: 1 / displayScale)).trait(
            DividerTrait.self, true)
    }

    private struct Hairline: LayoutModifier {
        let thickness: CGFloat

        func arrange(_ content: Box, for proposal: ProposedViewSize) -> Arrangement {
            let axis = content.stackAxis ?? .vertical
            let size = CGSize(along: axis, thickness, across: proposal.replacingUnspecifiedDimensions()[axis.other])
            return Arrangement(size: size, children: [.init(box: content, proposal: ProposedViewSize(size))])
        }
    }
}
