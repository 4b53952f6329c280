import QuartzCore

/// The differences between measured and estimated heights, for the few items that have been measured.
///
/// Values live in small chunks that exist only once written, under a Fenwick tree of the chunks' totals, so that a
/// change and a running sum both take logarithmic time.
package struct HeightCorrections {
    private static let chunkSize: Int = 64

    private let chunkCount: Int
    private var chunks: [Int: [CGFloat]] = [:]
    /// The tree's nodes, numbered from one; absent nodes are zero.
    private var nodes: [Int: CGFloat] = [:]

    package init(count: Int) {
        chunkCount = count / Self.chunkSize + 1
    }

    package subscript(position: Int) -> CGFloat {
        get { chunks[position / Self.chunkSize]?[position % Self.chunkSize] ?? 0 }
        set {
            let change = newValue - self[position]
            guard change != 0 else { return }
            let chunk = position / Self.chunkSize
            chunks[chunk, default: Array(repeating: 0, count: Self.chunkSize)][position % Self.chunkSize] = newValue
            var node = chunk + 1
            while node <= chunkCount {
                nodes[node, default: 0] += change
                node += node & -node
            }
        }
    }

    package func sum(before position: Int) -> CGFloat {
        var node = position / Self.chunkSize
        var sum = chunks[node]?.prefix(position % Self.chunkSize).reduce(0, +) ?? 0
        while node > 0 {
            sum += nodes[node] ?? 0
            node -= node & -node
        }
        return sum
    }

    /// The positions that have a correction, in ascending order.
    package var positions: [Int] {
        chunks.sorted { $0.key < $1.key }.flatMap { chunk, values in
            values.indices.filter { values[$0] != 0 }.map { chunk * Self.chunkSize + $0 }
        }
    }
}
