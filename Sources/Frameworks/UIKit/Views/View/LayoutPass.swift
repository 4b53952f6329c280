import QuartzCore

/// Lays out the views that asked for it, from the top down, visiting only the subtrees that hold one.
@MainActor
enum LayoutPass {
    struct State {
        var needsLayout: Bool = true
        var hasDirtyDescendant: Bool = false
        var isLayingOut: Bool = false

        var isDirty: Bool { needsLayout || hasDirtyDescendant }
    }

    /// A view that asks for layout every time it is laid out is left alone after this many rounds.
    private static let roundLimit: Int = 32

    static func invalidate(_ view: UIView) {
        view.layoutState.needsLayout = true
        markAncestors(of: view)
    }

    static func view(_ view: UIView, didJoin parent: UIView) {
        parent.setNeedsLayout()
        if view.layoutState.isDirty { markAncestors(of: view) }
    }

    static func view(_ view: UIView, didLeave parent: UIView) {
        parent.setNeedsLayout()
    }

    /// Whether a view follows its autoresizing mask.
    static func autoresizes(_ view: UIView) -> Bool { true }

    static func run(from view: UIView) {
        var rounds = 0
        while view.layoutState.isDirty, !view.layoutState.isLayingOut {
            guard rounds < roundLimit else { return abandon(view) }
            rounds += 1
            visit(view)
        }
    }

    private static func visit(_ view: UIView) {
        guard !view.layoutState.isLayingOut else { return }
        if view.layoutState.needsLayout { layOut(view) }
        guard view.layoutState.hasDirtyDescendant else { return }
        view.layoutState.hasDirtyDescendant = false
        for subview in view.subviews where subview.layoutState.isDirty {
            visit(subview)
        }
        // Laying out a subview marks the way to its own subviews, which it has since visited.
        view.layoutState.hasDirtyDescendant = view.subviews.contains { $0.layoutState.isDirty }
    }

    private static func layOut(_ view: UIView) {
        view.layoutState.isLayingOut = true
        view.traitCollection.performAsCurrent {
            view.owningController?.prepareForLayout()
            view.layoutState.needsLayout = false
            view.layoutSubviews()
            view.owningController?.viewDidLayoutSubviews()
        }
        view.layoutState.isLayingOut = false
    }

    private static func markAncestors(of view: UIView) {
        var ancestor = view.hierarchy.superview
        while let current = ancestor {
            current.layoutState.hasDirtyDescendant = true
            ancestor = current.hierarchy.superview
        }
        if view.window != nil { FrameLoop.setNeedsFrame() }
    }

    private static func abandon(_ view: UIView) {
        if view.layoutState.needsLayout {
            Log.warning("Layout did not settle: a \(type(of: view)) asks for layout each time it is laid out.")
        }
        view.layoutState = State(needsLayout: false)
        for subview in view.subviews where subview.layoutState.isDirty {
            abandon(subview)
        }
    }
}
