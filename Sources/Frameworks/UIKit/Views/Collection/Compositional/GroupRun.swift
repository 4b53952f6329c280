import QuartzCore

/// The repetitions of a section's group along an axis.
///
/// Every repetition is like the first unless its items have been measured, so a position is a multiple of the pitch
/// plus a sum of corrections. Only where measuring changes how many items fit are the groups walked one by one.
@MainActor final class GroupRun: SectionBody {
    private typealias Piece = GroupSolver.Piece

    private let group: NSCollectionLayoutGroup
    private let count: Int
    private let container: CGSize
    private let axis: ScrollAxis
    private let spacing: CGFloat
    private let template: Piece
    private let capacity: Int
    private let isSelfSizing: Bool
    private var measured: [Int: CGSize] = [:]
    private var corrections: HeightCorrections
    /// The breadth of each group that has measured items.
    private var breadths: [Int: CGFloat] = [:]
    /// Where each group starts, as far as that is known, if groups differ in capacity.
    private var walked: [(item: Int, start: CGFloat)]?

    init(group: NSCollectionLayoutGroup, count: Int, container: CGSize, axis: ScrollAxis, spacing: CGFloat) {
        self.group = group
        self.count = count
        self.container = container
        self.axis = axis
        self.spacing = spacing
        var solver = GroupSolver(items: 0..<Int.max, measured: [:])
        template = solver.solve(outermost: group, in: container)
        capacity = max(template.slots.count, 1)
        isSelfSizing = !group.layoutSize.estimatedAxes.isEmpty || template.slots.contains { !$0.estimatedAxes.isEmpty }
        corrections = HeightCorrections(count: count / capacity + 1)
        walked = group.hasVaryingCapacity ? [(0, 0)] : nil
        if walked == nil, isSelfSizing, count > 0 { correct(groupCount - 1) }
    }

    var pitch: CGFloat { template.size[axis] + spacing }

    var size: CGSize {
        guard count > 0 else { return .zero }
        let length = start(ofGroup: groupCount) - spacing
        return axis.size(length: length, breadth: breadths.values.max() ?? template.size[axis.cross])
    }

    func slot(ofItem item: Int) -> ItemSlot {
        let index = (0..<groupCount).bisect { firstItem(ofGroup: $0) > item } - 1
        return slots(ofGroup: index)[item - firstItem(ofGroup: index)]
    }

    func slots(near rect: CGRect) -> [ItemSlot] {
        let groups = 0..<groupCount
        let first = groups.bisect { start(ofGroup: $0 + 1) >= rect.origin[axis] }
        let last = groups.bisect { start(ofGroup: $0) > rect.end(along: axis) }
        return (first..<max(first, last)).flatMap(slots(ofGroup:))
    }

    func record(_ size: CGSize, forItem item: Int) {
        guard isSelfSizing else { return }
        measured[item] = size
        guard let starts = walked else { return correct(item / capacity) }
        // An item that has shrunk may now fit in the group before its own.
        walked?.removeSubrange(max(starts.indices.bisect { starts[$0].item >= item }, 1)...)
    }

    private func correct(_ index: Int) {
        let size = solve(from: index * capacity).size
        corrections[index] = size[axis] - template.size[axis]
        let isMeasured = measured[index * capacity] != nil
        if isMeasured, group.layoutSize.estimatedAxes.contains(axis.cross) { breadths[index] = size[axis.cross] }
    }

    private var groupCount: Int {
        while let last = walked?.last, last.item < count {
            let piece = solve(from: last.item)
            walked?.append((last.item + piece.slots.count, last.start + piece.size[axis] + spacing))
        }
        return walked.map { $0.count - 1 } ?? (count + capacity - 1) / capacity
    }

    private func firstItem(ofGroup index: Int) -> Int { walked?[index].item ?? index * capacity }

    private func start(ofGroup index: Int) -> CGFloat {
        walked?[index].start ?? CGFloat(index) * pitch + corrections.sum(before: index)
    }

    private func solve(from item: Int) -> Piece {
        var solver = GroupSolver(items: item..<count, measured: measured)
        return solver.solve(outermost: group, in: container)
    }

    private func slots(ofGroup index: Int) -> [ItemSlot] {
        let first = firstItem(ofGroup: index)
        let offset = axis.point(along: start(ofGroup: index), across: 0)
        let slots = isSelfSizing ? solve(from: first).slots : Array(template.slots.prefix(count - first))
        return zip(first..., slots).map { item, slot in
            ItemSlot(
                item: item, frame: slot.frame.moved(by: offset), estimatedAxes: slot.estimatedAxes, badges: slot.badges)
        }
    }
}
