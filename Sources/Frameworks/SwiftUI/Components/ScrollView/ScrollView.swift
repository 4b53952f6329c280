/// Content that scrolls.
public struct ScrollView<Content: View>: View {
    public var content: Content
    public var axes: Axis.Set
    public var showsIndicators: Bool

    public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
        self.axes = axes
        self.showsIndicators = showsIndicators
        self.content = content()
    }

    public var body: some View {
        ScrollContainer(content: content.entering(.standard), axes: axes, showsIndicators: showsIndicators)
    }
}

private struct ScrollContainer<Content: View>: SingleBoxView {
    let content: Content
    let axes: Axis.Set
    let showsIndicators: Bool

    func makeBox(in node: Node) -> ScrollBox {
        ScrollBox(node: node)
    }

    func update(_ box: ScrollBox, in environment: EnvironmentValues) {
        box.setLayoutValue(&box.axes, axes)
        box.applyAppearance(of: environment)
        box.hosted.alwaysBounceVertical = axes.contains(.vertical)
        box.hosted.alwaysBounceHorizontal = axes.contains(.horizontal)
        box.hosted.apply(environment.scrolling, showsIndicators: showsIndicators)
        box.content.adopt(environment)
        box.content.subtree.setContent(content, in: environment)
    }
}

final class ScrollBox: UIKitBox<UIScrollView> {
    fileprivate var axes: Axis.Set = .vertical
    fileprivate lazy var content: ContainerBox<StackLayout> = ContainerBox(.column(), showing: makeSubtree())

    fileprivate init(node: Node) {
        super.init(UIScrollView(), node: node)
        extendsBeyondSafeArea = true
        hosted.contentInsetAdjustmentBehavior = .always
        content.parent = self
        hosted.addSubview(content.view)
    }

    override var children: [Box] { [content] }

    /// Along an axis that does not scroll, the view is as long as its content.
    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        let size = content.size(for: contentProposal(for: proposal))
        return Arrangement(
            size: CGSize(
                width: axes.contains(.horizontal) ? proposal.width ?? size.width : size.width,
                height: axes.contains(.vertical) ? proposal.height ?? size.height : size.height))
    }

    override func layOut(_ placement: Placement, motion: Motion) {
        let proposal = contentProposal(for: placement.proposal)
        let size = content.size(for: proposal)
        // Content that scrolls both ways is centred while it is the smaller.
        let spare = axes == [.horizontal, .vertical] ? placement.frame.size : .zero
        let origin = CGPoint(x: max(0, spare.width - size.width) / 2, y: max(0, spare.height - size.height) / 2)
        super.layOut(placement, motion: motion)
        hosted.contentSize = size
        content.place(Placement(frame: CGRect(origin: origin, size: size), proposal: proposal), motion: motion)
    }

    private func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(
            width: axes.contains(.horizontal) ? nil : proposal.width,
            height: axes.contains(.vertical) ? nil : proposal.height)
    }
}
