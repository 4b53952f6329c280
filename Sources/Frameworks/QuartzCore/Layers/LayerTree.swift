/// Counts changes and commits across all layers, so that an idle screen costs nothing to check.
@MainActor package enum LayerTree {
    /// Differs from an earlier reading if any layer may look different since then.
    package private(set) static var changeCount: Int = 0
    private(set) static var commitCount: Int = 0
    /// While the compositor has layers draw, the contents that they set are not news to it.
    static var isCompositing: Bool = false
    private static var isObservingCommits: Bool = false

    static func noteChange() {
        changeCount &+= 1
        if !isCompositing {
            requestCommit()
        }
    }

    /// For a change that the frame under way will show, with no need of another.
    static func noteAnimationStep() {
        changeCount &+= 1
    }

    static func requestCommit() {
        FrameLoop.setNeedsFrame()
        guard !isObservingCommits else { return }
        isObservingCommits = true
        FrameLoop.observe(.commit) {
            commitCount += 1
            CATransaction.commitImplicitTransaction()
        }
    }
}
