/// A box's answer to a proposal.
struct Arrangement {
    struct Child {
        let box: Box
        var origin: CGPoint = .zero
        let proposal: ProposedViewSize
    }

    var size: CGSize
    var children: [Child] = []
}

/// Where a box has been put.
struct Placement: Equatable {
    /// In the coordinates of the nearest box around it that has a view of its own.
    var frame: CGRect
    var proposal: ProposedViewSize
    var safeArea: SafeArea = SafeArea()
}

/// How a box gets from its last placement to the next.
struct Motion {
    var animation: Animation?
    /// How far the box's container moves on screen. Views that come or go do not travel with it.
    var shift: CGSize = .zero
}

/// The room beyond a box's edges into which it may extend: there is some only where it touches the safe area's edge.
struct SafeArea: Equatable {
    /// A gap smaller than this is rounding, and counts as touching.
    private static let tolerance: CGFloat = 0.5

    var insets: UIEdgeInsets = .zero
    /// The edges at which a box further out has already extended.
    var ignoredEdges: Edge.Set = []

    func inherited(by frame: CGRect, in bounds: CGRect) -> SafeArea {
        func remainder(of inset: CGFloat, gap: CGFloat) -> CGFloat {
            gap > Self.tolerance ? 0 : max(0, inset + min(gap, 0))
        }
        guard insets != .zero else { return self }
        let insets = UIEdgeInsets(
            top: remainder(of: insets.top, gap: frame.minY - bounds.minY),
            left: remainder(of: insets.left, gap: frame.minX - bounds.minX),
            bottom: remainder(of: insets.bottom, gap: bounds.maxY - frame.maxY),
            right: remainder(of: insets.right, gap: bounds.maxX - frame.maxX))
        return SafeArea(insets: insets, ignoredEdges: ignoredEdges)
    }
}

/// What is at the edge of a box.
enum Boundary {
    case plain
    case text
    case spacer

    static let standardGap: CGFloat = 8

    /// The gap that a stack leaves where the app names none. Lines of text bring their own leading.
    static func gap(from first: Boundary, to second: Boundary, along axis: Axis) -> CGFloat {
        if first == .spacer || second == .spacer { return 0 }
        return axis == .vertical && first == .text && second == .text ? 0 : standardGap
    }
}
