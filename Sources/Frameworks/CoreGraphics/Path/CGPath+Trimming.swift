extension CGPath {
    /// A pattern finer than this many dashes to a subpath cannot be told from a solid line, and is drawn as one.
    private static let maximumDashCount: CGFloat = 100_000

    /// The length of the whole outline.
    package var length: CGFloat { subpaths.reduce(0) { $0 + $1.length } }

    /// The part of the outline between two fractions of its length.
    package func trimmed(from start: CGFloat, to end: CGFloat) -> CGPath {
        guard start > 0 || end < 1 else { return CGPath(elements: elements) }
        guard start < end else { return CGPath(elements: []) }
        let subpaths = subpaths
        let total = subpaths.reduce(0) { $0 + $1.length }
        var result: [PathElement] = []
        var offset: CGFloat = 0
        for subpath in subpaths where offset < end * total {
            result += subpath.elements(from: start * total - offset, to: end * total - offset)
            offset += subpath.length
        }
        return CGPath(elements: result)
    }

    /// The same outline, travelled the other way.
    package func reversed() -> CGPath {
        CGPath(
            elements: subpaths.flatMap { subpath -> [PathElement] in
                let steps = subpath.segments.reversed().map { Segment($0.points.reversed()).element }
                return [.move(to: subpath.end)] + steps + (subpath.isClosed ? [.closeSubpath] : [])
            })
    }

    public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
        -> CGPath
    {
        let pattern = lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths
        let period = pattern.reduce(0, +)
        guard period.isNormal, phase.isFinite, pattern.allSatisfy({ $0 >= 0 }),
            length / period < Self.maximumDashCount
        else { return applying(transform) }
        var result: [PathElement] = []
        for subpath in subpaths {
            let length = subpath.length
            var offset = -phase.truncatingRemainder(dividingBy: period) - period
            var index = 0
            while offset < length {
                let end = offset + pattern[index % pattern.count]
                if index.isMultiple(of: 2), end > 0 || offset == 0 {
                    result += subpath.elements(from: offset, to: end)
                }
                offset = end
                index += 1
            }
        }
        return CGPath(elements: result).applying(transform)
    }
}
