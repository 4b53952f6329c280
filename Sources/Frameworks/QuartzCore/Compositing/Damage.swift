/// The parts of the screen that differ between two frames, as a few rectangles that do not overlap.
struct Damage {
    /// More rectangles than this cost more to plan and to hand to a window than one around them all.
    private static let maximumCount: Int = 16

    private(set) var rects: [PixelRect] = []

    init(from old: [DisplayItem], to new: [DisplayItem]) {
        compare(old, new)
        // A backdrop has replaced the pixels that it read, so to change any of it, all under it is painted again.
        let backdrops = rects.isEmpty ? [] : new.backdropAreas
        while let area = backdrops.first(where: { area in rects.contains { $0.intersects(area) && !$0.contains(area) } }
        ) {
            add(area)
        }
    }

    private mutating func compare(_ old: [DisplayItem], _ new: [DisplayItem]) {
        let positions = Dictionary(old.indices.map { (old[$0].identity, $0) }) { first, _ in first }
        // Pairs must keep their order, or two items that only changed places would go unnoticed.
        var next = 0
        for item in new {
            guard let position = positions[item.identity], position >= next else {
                add(item.area)
                continue
            }
            for skipped in old[next..<position] {
                add(skipped.area)
            }
            compare(old[position], item)
            next = position + 1
        }
        for removed in old[next...] {
            add(removed.area)
        }
    }

    private mutating func compare(_ old: DisplayItem, _ new: DisplayItem) {
        if case .group(let oldItems, let oldEffect) = old.content, case .group(let items, let effect) = new.content,
            oldEffect == effect
        {
            compare(oldItems, items)
        } else if old != new {
            add(old.area)
            add(new.area)
        }
    }

    private mutating func add(_ area: PixelRect) {
        guard !area.isEmpty, !rects.contains(where: { $0.contains(area) }) else { return }
        var area = area
        while let index = rects.firstIndex(where: { $0.intersects(area) || $0.union(area).area == $0.area + area.area })
        {
            area = area.union(rects.remove(at: index))
        }
        rects.append(area)
        if rects.count > Self.maximumCount {
            rects = [rects.reduce(.zero) { $0.union($1) }]
        }
    }
}
