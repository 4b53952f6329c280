/// The boxes that a node hands to the container above it. Long runs of rows are described, not made.
@MainActor
struct ViewList {
    enum Run {
        case box(Box)
        case rows(LazyRows)
        case section(SectionRun)
    }

    var runs: [Run] = []

    /// Every box, in order. This makes all the rows.
    var boxes: [Box] {
        var boxes: [Box] = []
        for run in runs {
            switch run {
            case .box(let box):
                boxes.append(box)
            case .rows(let rows):
                boxes += (0..<rows.count).map(rows.box)
            case .section(let section):
                boxes += section.header.boxes + section.rows.boxes + section.footer.boxes
            }
        }
        return boxes
    }

    /// The list with each box wrapped. A row is wrapped only once it is made.
    func map(_ wrap: @escaping (Box) -> Box) -> ViewList {
        ViewList(
            runs: runs.map { run in
                switch run {
                case .box(let box):
                    return .box(wrap(box))
                case .rows(var rows):
                    let makeBox = rows.box
                    rows.box = { wrap(makeBox($0)) }
                    return .rows(rows)
                case .section(var section):
                    section.header = section.header.map(wrap)
                    section.rows = section.rows.map(wrap)
                    section.footer = section.footer.map(wrap)
                    return .section(section)
                }
            })
    }
}

/// The rows of a `ForEach`, one box each. The identifiers are a snapshot, so an old list can be compared with a new one.
@MainActor
struct LazyRows {
    let source: any RowSource
    let count: Int
    let identifier: (Int) -> AnyHashable
    /// Finds an element without making any row.
    let offset: (AnyHashable) -> Int?
    var box: (Int) -> Box
}

/// A node that makes rows on demand.
@MainActor
protocol RowSource: Node {
    /// Says that a row is off screen. It is unmounted unless it holds state.
    func releaseRow(_ identifier: AnyHashable)
}

/// The parts of a `Section`.
@MainActor
struct SectionRun {
    let identity: ObjectIdentifier
    var header: ViewList
    var rows: ViewList
    var footer: ViewList
}
