import QuartzCore

/// Works out the frames in one use of a group, taking items from a given one on.
@MainActor struct GroupSolver {
    /// An item or a group with its contents, in coordinates that start at its corner.
    struct Piece {
        var size: CGSize
        var slots: [ItemSlot]
    }

    /// Fractions that make a whole may add up to slightly more than it.
    private static let tolerance: CGFloat = 0.01

    /// The items still to be placed.
    var items: Range<Int>
    /// The sizes that items chose for themselves.
    let measured: [Int: CGSize]

    /// Solves an outermost group, whose edge spacing becomes part of its size.
    mutating func solve(outermost group: NSCollectionLayoutGroup, in container: CGSize) -> Piece {
        var piece = solve(group, size: group.layoutSize.resolved(in: container))
        var origin = CGPoint.zero
        for axis in ScrollAxis.allCases {
            let size = piece.size[axis] + group.totalGap(along: axis)
            origin[axis] = Self.offset(of: group, along: axis, spare: axis == .horizontal ? container.width - size : 0)
            piece.size = piece.size.setting(axis, to: size)
        }
        for index in piece.slots.indices { piece.slots[index].frame = piece.slots[index].frame.moved(by: origin) }
        return piece
    }

    private mutating func solve(_ item: NSCollectionLayoutItem, size proposed: CGSize) -> Piece {
        if let group = item as? NSCollectionLayoutGroup { return solve(group: group, size: proposed) }
        guard let index = items.popFirst() else { return Piece(size: proposed, slots: []) }
        let axes = item.layoutSize.estimatedAxes
        var size = proposed
        var insets = UIEdgeInsets(leftToRight: item.contentInsets)
        for axis in axes {
            if let chosen = measured[index] { size = size.setting(axis, to: chosen[axis]) }
            // As on iOS, an item has no insets along an axis on which it sizes itself.
            if axis == .horizontal {
                (insets.left, insets.right) = (0, 0)
            } else {
                (insets.top, insets.bottom) = (0, 0)
            }
        }
        let frame = CGRect(origin: .zero, size: size).inset(by: insets)
        return Piece(
            size: size,
            slots: [ItemSlot(item: index, frame: frame, estimatedAxes: axes, badges: item.supplementaryItems)])
    }

    private mutating func solve(group: NSCollectionLayoutGroup, size proposed: CGSize) -> Piece {
        let axis = group.axis
        let insets = UIEdgeInsets(leftToRight: group.contentInsets)
        var inner = CGRect(origin: .zero, size: proposed).inset(by: insets).size
        let children = children(of: group, in: inner)
        let spacing = group.interItemSpacing?.spacing ?? 0
        // A group whose size is estimated wraps the items that there are.
        let present = children.filter { !$0.piece.slots.isEmpty }
        let wraps = group.layoutSize.estimatedAxes
        let used = (wraps.contains(axis) ? present : children).reduce(-spacing) {
            $0 + spacing + $1.piece.size[axis] + $1.item.totalGap(along: axis)
        }
        let widest = present.map { $0.piece.size[axis.cross] + $0.item.totalGap(along: axis.cross) }.max() ?? 0
        for wrapped in wraps { inner = inner.setting(wrapped, to: wrapped == axis ? max(used, 0) : widest) }

        let isFlexible = group.interItemSpacing?.isFlexible == true
        let edges = children.flatMap { $0.item.gaps(along: axis) }.count { $0?.isFlexible == true }
        let stretch = max(inner[axis] - used, 0) / CGFloat(max(edges + (isFlexible ? children.count - 1 : 0), 1))
        var along = insets.start(along: axis)
        var slots: [ItemSlot] = []
        for (item, piece) in present {
            let gaps = item.gaps(along: axis).map { ($0?.spacing ?? 0) + ($0?.isFlexible == true ? stretch : 0) }
            let spare = inner[axis.cross] - piece.size[axis.cross] - item.totalGap(along: axis.cross)
            let across = insets.start(along: axis.cross) + Self.offset(of: item, along: axis.cross, spare: spare)
            for var slot in piece.slots {
                slot.frame = slot.frame.moved(by: axis.point(along: along + gaps[0], across: across))
                slots.append(slot)
            }
            along += gaps[0] + piece.size[axis] + gaps[1] + spacing + (isFlexible ? stretch : 0)
        }
        let size = CGSize(
            width: inner.width + insets.total(along: .horizontal), height: inner.height + insets.total(along: .vertical)
        )
        return Piece(size: size, slots: slots)
    }

    /// Fractional sizes are shares of what the spacing leaves, so that three thirds fit whatever the spacing.
    private mutating func children(of group: NSCollectionLayoutGroup, in inner: CGSize) -> [(
        item: NSCollectionLayoutItem, piece: Piece
    )] {
        let axis = group.axis
        let spacing = group.interItemSpacing?.spacing ?? 0
        let count = count(in: group, inner: inner)
        let room = inner.setting(axis, to: max(inner[axis] - spacing * CGFloat(count - 1), 0))
        return (0..<count).map { index in
            let item = group.subitems[index % group.subitems.count]
            var size = item.layoutSize.resolved(in: room)
            if case .dividing = group.filling {
                size = size.setting(axis, to: max(room[axis] / CGFloat(count) - item.totalGap(along: axis), 0))
            }
            return (item, solve(item, size: size))
        }
    }

    private func count(in group: NSCollectionLayoutGroup, inner: CGSize) -> Int {
        switch group.filling {
        case .repeating(let count), .dividing(let count): return count
        case .asManyAsFit: break
        }
        let axis = group.axis
        guard !group.layoutSize.estimatedAxes.contains(axis) else { return group.subitems.count }
        let spacing = group.interItemSpacing?.spacing ?? 0
        var trial = self
        var used: CGFloat = 0
        /// The part of `used` that is a share of the group, and so gives way to the spacing.
        var yielding: CGFloat = 0
        var count = 0
        while true {
            let item = group.subitems[count % group.subitems.count]
            let size = item.layoutSize.resolved(in: inner)
            let length = trial.solve(item, size: size).size[axis] + item.totalGap(along: axis)
            used += length
            yielding += size[axis] - item.layoutSize.resolved(in: inner.setting(axis, to: 0))[axis]
            let gaps = spacing * CGFloat(count) * (1 - min(yielding / max(inner[axis], 1), 1))
            guard length > 0, used + gaps <= inner[axis] + Self.tolerance else { return max(count, 1) }
            count += 1
        }
    }

    /// The gap before an item, with its share of the spare room if that gap is flexible.
    private static func offset(of item: NSCollectionLayoutItem, along axis: ScrollAxis, spare: CGFloat) -> CGFloat {
        let gaps = item.gaps(along: axis)
        guard let before = gaps[0] else { return 0 }
        return before.spacing + (before.isFlexible ? max(spare, 0) / (gaps[1]?.isFlexible == true ? 2 : 1) : 0)
    }
}
