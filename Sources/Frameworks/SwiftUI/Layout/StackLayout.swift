/// Shares a length among boxes in a line: by priority, and within a priority from the least flexible to the most.
struct StackLayout: ContainerLayout {
    let direction: Axis
    let guide: Guide
    let spacing: CGFloat?

    static func row(_ alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) -> StackLayout {
        StackLayout(direction: .horizontal, guide: alignment.guide, spacing: spacing)
    }

    static func column(_ alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) -> StackLayout {
        StackLayout(direction: .vertical, guide: alignment.guide, spacing: spacing)
    }

    var axis: Axis? { direction }

    func arrange(_ children: [Box], for proposal: ProposedViewSize) -> Arrangement {
        let gaps = zip(children, children.dropFirst()).map(gap)
        let proposals = share(proposal, among: children, gaps: gaps.reduce(0, +))
        let dimensions = zip(children, proposals).map { $0.dimensions(for: $1) }
        let line = AlignedLine(guide, through: dimensions)
        var arrangement = Arrangement(size: .zero)
        var position: CGFloat = 0
        for (index, child) in children.enumerated() {
            let origin = CGPoint(along: direction, position, across: line.offsets[index])
            arrangement.children.append(.init(box: child, origin: origin, proposal: proposals[index]))
            position += dimensions[index].size[direction] + (index < gaps.count ? gaps[index] : 0)
        }
        arrangement.size = CGSize(along: direction, position, across: line.extent)
        return arrangement
    }

    private func gap(from first: Box, to second: Box) -> CGFloat {
        let (end, start): (Edge, Edge) = direction == .vertical ? (.bottom, .top) : (.trailing, .leading)
        return spacing ?? Boundary.gap(from: first.boundary(at: end), to: second.boundary(at: start), along: direction)
    }

    private func share(_ proposal: ProposedViewSize, among children: [Box], gaps: CGFloat) -> [ProposedViewSize] {
        var proposals = Array(repeating: proposal, count: children.count)
        guard children.count > 1, let length = proposal[direction], length > 0, length.isFinite else {
            return proposals
        }
        func offer(_ length: CGFloat) -> ProposedViewSize {
            ProposedViewSize(along: direction, length, across: proposal[direction.other])
        }
        let claims = children.enumerated().map { index, child in
            let least = child.size(for: offer(0))[direction]
            return Claim(
                index: index, priority: child.trait(LayoutPriorityTrait.self) ?? 0, least: least,
                flexibility: child.size(for: offer(.infinity))[direction] - least)
        }
        var waiting = claims.sorted { ($1.priority, $0.flexibility) < ($0.priority, $1.flexibility) }[...]
        var remaining = length - gaps
        while let priority = waiting.first?.priority {
            let group = waiting.prefix { $0.priority == priority }
            waiting = waiting.dropFirst(group.count)
            let reserved = waiting.reduce(0) { $0 + $1.least }
            for (served, claim) in group.enumerated() {
                proposals[claim.index] = offer(max(0, remaining - reserved) / CGFloat(group.count - served))
                remaining -= children[claim.index].size(for: proposals[claim.index])[direction]
            }
        }
        return proposals
    }

    private struct Claim {
        let index: Int
        let priority: Double
        let least: CGFloat
        let flexibility: CGFloat
    }
}

/// Puts boxes one over another.
struct OverlapLayout: ContainerLayout {
    var alignment: Alignment = .center

    var axis: Axis? { nil }

    func arrange(_ children: [Box], for proposal: ProposedViewSize) -> Arrangement {
        let dimensions = children.map { $0.dimensions(for: proposal) }
        let across = AlignedLine(alignment.horizontal.guide, through: dimensions)
        let down = AlignedLine(alignment.vertical.guide, through: dimensions)
        return Arrangement(
            size: CGSize(width: across.extent, height: down.extent),
            children: children.indices.map { index in
                .init(
                    box: children[index], origin: CGPoint(x: across.offsets[index], y: down.offsets[index]),
                    proposal: proposal)
            })
    }
}

/// Views lined up on a guide: where each then starts, and how much room they take together.
private struct AlignedLine {
    let offsets: [CGFloat]
    let extent: CGFloat

    init(_ guide: Guide, through views: [ViewDimensions]) {
        guard views.allSatisfy({ $0.size[guide.axis].isFinite }) else {
            (offsets, extent) = (views.map { _ in 0 }, .infinity)
            return
        }
        let values = views.map { $0[guide] }
        let line = values.max() ?? 0
        offsets = values.map { line - $0 }
        extent = zip(offsets, views).map { $0 + $1.size[guide.axis] }.max() ?? 0
    }
}
