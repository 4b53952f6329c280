/// Where a layer stands in the layout pass.
struct LayoutStatus {
    var isNeeded: Bool = false
    /// Set on every ancestor of a layer that needs layout, so that a pass can leave other subtrees unvisited.
    var isNeededBelow: Bool = false
    var isRunning: Bool = false
}

extension CALayer {
    /// Layers that still disturb each other after this many rounds are left to the next pass.
    private static let maximumLayoutRounds: Int = 8

    func markForLayout() {
        layoutStatus.isNeeded = true
        markAncestorsForLayout()
        LayerTree.requestCommit()
    }

    func markAncestorsForLayout() {
        var ancestor = parent
        while let layer = ancestor, !layer.layoutStatus.isNeededBelow {
            layer.layoutStatus.isNeededBelow = true
            ancestor = layer.parent
        }
    }

    /// A layer that adds or resizes its sublayers while laying them out does not need to do so again.
    func sublayersDidChange() {
        if !layoutStatus.isRunning {
            setNeedsLayout()
        }
    }

    func runLayoutPass() {
        var top = self
        while let parent = top.parent, parent.layoutStatus.isNeeded, !parent.layoutStatus.isRunning {
            top = parent
        }
        for _ in 0..<Self.maximumLayoutRounds where top.layoutStatus.isNeeded || top.layoutStatus.isNeededBelow {
            top.layOutSubtree()
        }
    }

    private func layOutSubtree() {
        if layoutStatus.isNeeded, !layoutStatus.isRunning {
            layoutStatus.isNeeded = false
            layoutStatus.isRunning = true
            layoutSublayers()
            layoutStatus.isRunning = false
        } else if layoutStatus.isNeeded {
            markAncestorsForLayout()
        }
        guard layoutStatus.isNeededBelow else { return }
        layoutStatus.isNeededBelow = false
        mask?.layOutSubtree()
        for child in children where child.layoutStatus.isNeeded || child.layoutStatus.isNeededBelow {
            child.layOutSubtree()
        }
    }
}
