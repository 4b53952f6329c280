import Testing

/// An element, as the `tree` step prints it.
struct TreeNode: Decodable {
    let role: String
    let label: String?
    let frame: [Double]
    let children: [TreeNode]

    var all: [TreeNode] { [self] + children.flatMap(\.all) }

    /// The middle of the frontmost element with that label, in points.
    func middle(of label: String) throws -> (x: Int, y: Int) {
        let frame = try #require(all.last { $0.label == label }).frame
        return (Int(frame[0] + frame[2] / 2), Int(frame[1] + frame[3] / 2))
    }
}
