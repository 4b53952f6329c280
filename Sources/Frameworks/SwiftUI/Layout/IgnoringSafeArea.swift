public struct SafeAreaRegions: OptionSet, Sendable {
    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = [.container, .keyboard]

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

extension View {
    /// Lets the view extend under the bars and the screen's edges, wherever it touches them.
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        wrappingBoxes(
            in: SafeAreaModifier(
                edges: regions.contains(.container) ? edges : [],
                ignoresKeyboard: regions.contains(.keyboard) && edges.contains(.bottom)))
    }

    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
        ignoresSafeArea(edges: edges)
    }
}

private struct SafeAreaModifier: BoxModifier {
    let edges: Edge.Set
    let ignoresKeyboard: Bool

    func makeBox(around content: Box, in node: Node) -> SafeAreaBox {
        SafeAreaBox(content: content, node: node)
    }

    func update(_ box: SafeAreaBox, in environment: EnvironmentValues) {
        box.setAppearanceValue(&box.edges, edges)
        box.setAppearanceValue(&box.ignoresKeyboard, ignoresKeyboard)
    }
}

/// To its parent this is the size of its content. It grows only when it is placed.
private final class SafeAreaBox: WrapperBox {
    var edges: Edge.Set = []
    var ignoresKeyboard: Bool = false

    override func layOut(_ placement: Placement, motion: Motion) {
        // The keyboard lies inside the container's inset, so content that avoids it cannot reach that.
        let keyboard = ignoresKeyboard ? 0 : placement.safeArea.keyboard
        let edges = keyboard > 0 ? edges.subtracting(.bottom) : edges
        var available = EdgeInsets(placement.safeArea.insets, isRightToLeft: isRightToLeft)
        available.bottom -= placement.safeArea.keyboard - keyboard
        let covering = available.limited(to: edges).physical(isRightToLeft: isRightToLeft)
        var growth = covering
        growth.bottom += placement.safeArea.keyboard - keyboard
        let region = placement.frame.outset(by: growth)
        var proposal = placement.proposal
        if region.width != placement.frame.width { proposal.width = region.width }
        if region.height != placement.frame.height { proposal.height = region.height }
        let size = content.size(for: proposal)
        let frame = CGRect(
            x: region.minX + (region.width - size.width) * Self.fraction(before: growth.left, after: growth.right),
            y: region.minY + (region.height - size.height) * Self.fraction(before: growth.top, after: growth.bottom),
            width: size.width, height: size.height)
        let rest = SafeArea(
            insets: available.limited(to: Edge.Set.all.subtracting(edges)).physical(isRightToLeft: isRightToLeft),
            covered: placement.safeArea.covered.adding(covering), keyboard: keyboard)
        content.place(
            Placement(frame: frame, proposal: proposal, safeArea: rest.inherited(by: frame, in: region)), motion: motion
        )
    }

    /// Content that does not fill the larger region keeps to the side that grew.
    private static func fraction(before: CGFloat, after: CGFloat) -> CGFloat {
        (before > 0) == (after > 0) ? 0.5 : before > 0 ? 0 : 1
    }
}
