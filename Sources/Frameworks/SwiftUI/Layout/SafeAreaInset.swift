extension View {
    /// Shows a view along one edge, and takes its room out of this view's safe area. Scrolling content passes under it.
    public func safeAreaInset(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let rule = InsetRule(
            edge: edge == .top ? .top : .bottom, spacing: spacing,
            alignment: Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom))
        return wrappingBoxes(in: SafeAreaInset(inset: content(), rule: rule))
    }

    public func safeAreaInset(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        let rule = InsetRule(
            edge: edge == .leading ? .leading : .trailing, spacing: spacing,
            alignment: Alignment(horizontal: edge == .leading ? .leading : .trailing, vertical: alignment))
        return wrappingBoxes(in: SafeAreaInset(inset: content(), rule: rule))
    }
}

private struct InsetRule: Equatable {
    let edge: Edge
    let spacing: CGFloat?
    let alignment: Alignment

    var isVertical: Bool { edge == .top || edge == .bottom }
}

private struct SafeAreaInset<Inset: View>: BoxModifier {
    let inset: Inset
    let rule: InsetRule

    func makeBox(around content: Box, in node: Node) -> SafeAreaInsetBox {
        SafeAreaInsetBox(content: content, rule: rule, node: node)
    }

    func update(_ box: SafeAreaInsetBox, in environment: EnvironmentValues) {
        box.setLayoutValue(&box.rule, rule)
        box.inset.adopt(environment)
        box.inset.subtree.setContent(inset.withoutInheritedAccessibility(), in: environment)
    }
}

private final class SafeAreaInsetBox: WrapperBox {
    var rule: InsetRule
    private(set) lazy var inset: ContainerBox<StackLayout> = ContainerBox(.column(), showing: makeSubtree())

    init(content: Box, rule: InsetRule, node: Node) {
        self.rule = rule
        super.init(content: content, node: node, view: BoxView())
        inset.parent = self
        view.addSubview(inset.view)
    }

    override var children: [Box] { [content, inset] }

    override func arrange(for proposal: ProposedViewSize) -> Arrangement {
        let room = room(for: proposal)
        let (width, height) = (room.leading + room.trailing, room.top + room.bottom)
        let rest = ProposedViewSize(
            width: proposal.width.map { max(0, $0 - width) }, height: proposal.height.map { max(0, $0 - height) })
        let contentSize = content.size(for: rest)
        let insetDimensions = inset.dimensions(for: insetProposal(for: proposal))
        let size = CGSize(
            width: max(contentSize.width + width, insetDimensions.width),
            height: max(contentSize.height + height, insetDimensions.height))
        let contentOrigin = CGPoint(
            x: room.leading + (size.width - width - contentSize.width) / 2,
            y: room.top + (size.height - height - contentSize.height) / 2)
        let insetOrigin = rule.alignment.origin(of: insetDimensions, in: ViewDimensions(size: size))
        return Arrangement(
            size: size,
            children: [
                .init(box: content, origin: contentOrigin, proposal: rest),
                .init(box: inset, origin: insetOrigin, proposal: insetProposal(for: proposal)),
            ])
    }

    override func layOut(_ placement: Placement, motion: Motion) {
        let children = arrange(for: placement.proposal).children
        placeChildren([children[1]], in: placement, motion: motion)
        let room = room(for: placement.proposal).physical(isRightToLeft: isRightToLeft)
        let region = CGRect(origin: view.roundingError, size: placement.frame.size).inset(by: room)
        let size = content.size(for: children[0].proposal)
        let origin = CGPoint(x: region.midX - size.width / 2, y: region.midY - size.height / 2)
        let frame = CGRect(origin: origin, size: size)
        var safeArea = placement.safeArea
        safeArea.insets = safeArea.insets.adding(room)
        content.place(
            Placement(
                frame: frame, proposal: children[0].proposal, safeArea: safeArea.inherited(by: frame, in: region)),
            motion: motion)
    }

    private func insetProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
        ProposedViewSize(width: rule.isVertical ? proposal.width : nil, height: rule.isVertical ? nil : proposal.height)
    }

    /// What the inset and its gap take from the content.
    private func room(for proposal: ProposedViewSize) -> EdgeInsets {
        guard !inset.children.isEmpty else { return EdgeInsets() }
        let size = inset.size(for: insetProposal(for: proposal))
        let length = (rule.isVertical ? size.height : size.width) + (rule.spacing ?? Boundary.standardGap)
        return EdgeInsets(top: length, leading: length, bottom: length, trailing: length).limited(
            to: Edge.Set(rule.edge))
    }
}
