extension UIView {
    /// Whether nothing outside the view bears on the layout inside it, other than through its frame.
    ///
    /// Each such view has an engine of its own, so a table's cells, say, are solved apart from one another and move
    /// between superviews for free.
    var isLayoutHost: Bool {
        layoutState.isFrameGiven && existingConstraintState?.reachingConstraints.isEmpty != false
    }

    /// The view whose engine places this one's subviews: the nearest host, or else the top of the tree.
    var layoutHost: UIView {
        var view = self
        while !view.isLayoutHost, let parent = view.hierarchy.superview {
            view = parent
        }
        return view
    }

    var existingEngine: LayoutEngine? { existingConstraintState?.engine }

    /// The engine of the view's host, made if need be.
    var layoutEngine: LayoutEngine {
        let host = layoutHost
        if let engine = host.existingEngine { return engine }
        let engine = LayoutEngine(host: host)
        host.constraintState.engine = engine
        return engine
    }

    /// Makes a change after which the view may be a host, or no longer be one.
    func changingLayoutHost(_ change: () -> Void) {
        let old = layoutHost
        change()
        if layoutHost !== old { handOver(from: old, to: layoutHost) }
    }

    /// Moves the rules of the view, and of all inside it, from one host's engine to another's.
    func handOver(from old: UIView, to new: UIView) {
        if old === self { existingConstraintState?.engine = nil } else { old.existingEngine?.invalidateTree(self) }
        new.layoutEngine.invalidateTree(self)
    }

    /// Has the view's own rules made again, as its content or its priorities have changed.
    func invalidateLayoutItem() {
        guard layoutState.isFrameGiven else { return layoutEngine.invalidate(self) }
        invalidateRules(using: [.firstBaseline, .lastBaseline])
    }

    /// A host is known to two engines: its own, and the one outside it.
    func invalidateRules(using dimensions: [LayoutDimension]) {
        guard existingConstraintState != nil else { return }
        for host in [layoutHost, superview?.layoutHost] {
            guard let engine = host?.existingEngine, engine.uses(dimensions, of: self) else { continue }
            engine.invalidate(self)
        }
    }
}
