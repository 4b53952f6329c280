/// How a lazy stack or grid sets one line of views. A stack is a grid with one track.
@MainActor
struct LazyLayout {
    /// A line of views across the axis, with their origins measured from the line's start.
    struct Line {
        let children: [Arrangement.Child]
        let length: CGFloat
        let breadth: CGFloat
        /// The room before the next line.
        let gap: CGFloat
    }

    let axis: Axis
    let guide: Guide
    let spacing: CGFloat?
    let pinned: PinnedScrollableViews
    /// Empty for a stack.
    var items: [GridItem] = []

    func tracks(in breadth: CGFloat?) -> [GridTrack] {
        guard !items.isEmpty else { return [GridTrack(breadth: breadth)] }
        var tracks = GridTrack.tracks(for: items, in: breadth)
        let extent = Self.extent(of: tracks)
        let shift = position(of: ViewDimensions(size: CGSize(along: axis, 0, across: extent)), in: breadth ?? extent)
        for index in tracks.indices {
            tracks[index].start += shift
        }
        return tracks
    }

    /// With no tracks, the one view spans the whole breadth, as a section's header does.
    func line(of boxes: [Box], in tracks: [GridTrack]?, breadth: CGFloat?) -> Line {
        let isGrid = tracks != nil && !items.isEmpty
        let tracks = tracks ?? [GridTrack(breadth: breadth)]
        let proposals = tracks.map { ProposedViewSize(along: axis, nil, across: $0.breadth) }
        let dimensions = zip(boxes, proposals).map { $0.dimensions(for: $1) }
        let length = dimensions.map { $0.size[axis] }.filter(\.isFinite).max() ?? 0
        let children = zip(dimensions, tracks).enumerated().map { index, pair in
            let (view, track) = pair
            let room = track.breadth ?? view.size[axis.other]
            let cell = ViewDimensions(size: CGSize(along: axis, length, across: room))
            let origin = (track.alignment ?? .center).origin(of: view, in: cell)
            let across = isGrid ? track.start + origin[axis.other] : position(of: view, in: room)
            return Arrangement.Child(
                box: boxes[index], origin: CGPoint(along: axis, isGrid ? origin[axis] : 0, across: across),
                proposal: proposals[index])
        }
        let extent = isGrid ? Self.extent(of: tracks) : dimensions.first?.size[axis.other] ?? 0
        return Line(children: children, length: length, breadth: extent, gap: spacing ?? gap(after: boxes.first))
    }

    /// The next view may not exist, so it is taken to be like this one.
    private func gap(after box: Box?) -> CGFloat {
        let boundary = box?.boundary(at: axis == .vertical ? .bottom : .trailing) ?? .plain
        return Boundary.gap(from: boundary, to: boundary, along: axis)
    }

    private func position(of view: ViewDimensions, in room: CGFloat) -> CGFloat {
        ViewDimensions(size: CGSize(along: axis, 0, across: room))[guide] - view[guide]
    }

    private static func extent(of tracks: [GridTrack]) -> CGFloat {
        guard let first = tracks.first, let last = tracks.last else { return 0 }
        return last.start + (last.breadth ?? 0) - first.start
    }
}
