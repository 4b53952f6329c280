extension View {
    public func alignmentGuide(
        _ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
    ) -> some View {
        wrappingBoxes(in: GuideModifier(guide: guide.guide, compute: computeValue))
    }

    public func alignmentGuide(
        _ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
    ) -> some View {
        wrappingBoxes(in: GuideModifier(guide: guide.guide, compute: computeValue))
    }
}

private struct GuideModifier: BoxModifier {
    let guide: Guide
    let compute: (ViewDimensions) -> CGFloat

    func makeBox(around content: Box, in node: Node) -> GuideBox {
        GuideBox(content: content, node: node)
    }

    func update(_ box: GuideBox, in environment: EnvironmentValues) {
        box.modifier = self
        box.invalidateSize()
    }
}

private final class GuideBox: WrapperBox {
    var modifier: GuideModifier?

    override var setsGuide: Bool { true }

    override func explicitGuide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
        guard let modifier, modifier.guide == guide else { return super.explicitGuide(guide, for: proposal) }
        return modifier.compute(content.dimensions(for: proposal))
    }
}
