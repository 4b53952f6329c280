/// A view list whose rows can be counted, told apart and found without being made.
@MainActor
struct RowSequence {
    /// Tells a row apart from every other, before and after a change.
    struct Identity: Hashable {
        let owner: ObjectIdentifier
        var element: AnyHashable?
    }

    @MainActor
    struct Row {
        let identity: Identity
        /// Says that the row is wanted on screen.
        let makeBox: () -> Box
        /// Says that the row is off screen.
        let release: () -> Void
    }

    private enum Run {
        /// A row that exists whether or not it is on screen, and the node that is concealed while it is not.
        case box(Box, Node? = nil)
        case rows(LazyRows)
    }

    /// A name that a row gives itself is known only once the row is made, which is done for this many at most.
    private static let searchLimit: Int = 2000

    private var runs: [(start: Int, run: Run)] = []
    private(set) var count: Int = 0

    init(_ list: ViewList = ViewList()) {
        for run in list.runs {
            append(run)
        }
    }

    /// Sections do not nest: an inner one is just its rows.
    mutating func append(_ run: ViewList.Run) {
        switch run {
        case .box(let box):
            runs.append((count, .box(box)))
            count += 1
        case .rows(let rows):
            runs.append((count, .rows(rows)))
            count += rows.count
        case .section(let section):
            for run in section.header.runs + section.rows.runs + section.footer.runs {
                append(run)
            }
        }
    }

    subscript(index: Int) -> Row {
        let (start, run) = runs[runs.indices.partitionPoint { runs[$0].start > index } - 1]
        switch run {
        case .box(let box, let node):
            return Row(
                identity: Identity(owner: ObjectIdentifier(box)),
                makeBox: {
                    node?.isConcealed = false
                    return box
                },
                // The node may since have come to hold other rows too.
                release: { if let node, node.isOneBox { node.isConcealed = true } })
        case .rows(let rows):
            let element = rows.identifier(index - start)
            return Row(
                identity: Identity(owner: ObjectIdentifier(rows.source), element: element),
                makeBox: { rows.box(index - start) }, release: { rows.source.releaseRow(element) })
        }
    }

    /// Keeps the rows that exist already from appearing until they are asked for, like those that do not.
    mutating func concealStandingRows() {
        for index in runs.indices {
            guard case .box(let box, _) = runs[index].run, let inner = Array(box.layers).last?.node else { continue }
            let node = sequence(first: inner, next: \.parent).prefix { !($0 is Subtree) && $0.isOneBox }.reversed()
                .first
            node?.isConcealed = true
            runs[index].run = .box(box, node)
        }
    }

    func revealStandingRows() {
        for case .box(_, let node) in runs.map(\.run) {
            node?.isConcealed = false
        }
    }

    /// The first row whose element has an identifier, or that exists already and holds a view with it.
    func firstIndex(of identifier: AnyHashable) -> Int? {
        for (start, run) in runs {
            switch run {
            case .box(let box, _): if box.descendant(named: identifier) != nil { return start }
            case .rows(let rows): if let offset = rows.offset(identifier) { return start + offset }
            }
        }
        return nil
    }

    /// The first row that holds a view with an identifier. Rows that are made to find out are let go again.
    func searchContent(for identifier: AnyHashable) -> Int? {
        guard count <= Self.searchLimit else { return nil }
        return (0..<count).first { index in
            let row = self[index]
            let box = row.makeBox()
            defer { if box.view.superview == nil { row.release() } }
            return box.descendant(named: identifier) != nil
        }
    }
}

extension Node {
    fileprivate var isOneBox: Bool {
        if isMounted, list.runs.count == 1, case .box = list.runs[0] { true } else { false }
    }
}

extension Box {
    /// The value of the view's `id(_:)`, or else its element's identifier.
    var name: AnyHashable? { trait(ExplicitIdentifierTrait.self) ?? trait(RowOriginTrait.self)?.identifier }

    func isNamed(_ identifier: AnyHashable) -> Bool {
        name == identifier || trait(RowOriginTrait.self)?.identifier == identifier
    }

    func descendant(named identifier: AnyHashable) -> Box? {
        if isNamed(identifier) { return self }
        for child in children {
            if let match = child.descendant(named: identifier) { return match }
        }
        return nil
    }

    /// This box, and each one that it wraps, from the outside in.
    var layers: some Sequence<Box> { sequence(first: self as Box) { ($0 as? WrapperBox)?.content } }
}

extension Range<Int> {
    /// The first value for which a condition holds that, once true, stays true; the upper bound if there is none.
    func partitionPoint(where condition: (Int) -> Bool) -> Int {
        var (low, high) = (lowerBound, upperBound)
        while low < high {
            let middle = (low + high) / 2
            if condition(middle) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
