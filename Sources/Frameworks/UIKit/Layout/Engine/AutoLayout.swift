/// Ties views to their engines: tells the engines what has changed, and gives views the frames that they find.
@MainActor enum AutoLayout {
    /// Engines with conflicts that are to be logged if they outlast the layout pass.
    private static var conflicted: [LayoutEngine] = []

    // MARK: Changes

    static func setFrameGiven(_ isGiven: Bool, for view: UIView) {
        guard isGiven != view.layoutState.isFrameGiven else { return }
        view.changingLayoutHost { view.layoutState.isFrameGiven = isGiven }
        view.layoutEngine.invalidate(view)
        view.superview?.layoutHost.existingEngine?.invalidate(view)
    }

    static func view(_ view: UIView, didJoin parent: UIView) {
        if !view.isLayoutHost { view.handOver(from: view, to: parent.layoutHost) }
        // A superview that was deallocated had no chance to take its constraints back.
        for constraint in view.existingConstraintState?.outerConstraints.values.filter({ !$0.isActive }) ?? [] {
            constraint.uninstall()
        }
    }

    static func view(_ view: UIView, didLeave parent: UIView) {
        (parent as? UIStackView)?.stopArranging(view)
        if !view.isLayoutHost { view.handOver(from: parent.layoutHost, to: view) }
        view.dropOuterConstraints()
    }

    static func contentDidChange(in view: UIView) {
        view.invalidateLayoutItem()
        (view.superview as? UIStackView)?.subviewContentDidChange(view)
        if view.layoutState.isFrameGiven { view.superview?.setNeedsLayout() }
    }

    static func geometryDidChange(in view: UIView, from oldFrame: CGRect, offset oldOffset: CGPoint) {
        let frame = view.untransformedFrame
        if frame != oldFrame { view.layoutState.needsPlacing = true }
        var changed: [LayoutDimension] = []
        for axis in [NSLayoutConstraint.Axis.horizontal, .vertical] {
            if view.layer.bounds.origin[axis] != oldOffset[axis] { changed.append(.offset(axis)) }
            guard view.layoutState.isFrameGiven || view.superview == nil else { continue }
            if frame.origin[axis] != oldFrame.origin[axis] { changed.append(.origin(axis)) }
            if frame.size[axis] != oldFrame.size[axis] { changed += [.size(axis), .firstBaseline, .lastBaseline] }
        }
        if !changed.isEmpty { view.invalidateRules(using: changed) }
    }

    /// A change of insets or of direction asks for layout, so this is the one place that need look for them.
    private static func noteEnvironment(of view: UIView) {
        guard let state = view.existingConstraintState else { return }
        for guide in state.guides where guide.solvedInsets != nil && guide.solvedInsets != guide.insets {
            view.layoutEngine.invalidate(guide)
        }
        guard let solved = state.solvedDirection, solved != view.effectiveUserInterfaceLayoutDirection else { return }
        state.solvedDirection = nil
        for constraint in view.constraints {
            view.layoutEngine.invalidate(constraint)
        }
    }

    // MARK: Results

    /// Solves a host's engine, and asks for layout of the views whose subviews have moved, other than `placing`.
    static func solve(_ host: UIView, placing: UIView? = nil) {
        host.layoutState.needsSolving = false
        guard let engine = host.existingEngine, engine.needsSolving else { return }
        for item in engine.solve() {
            if let view = item as? UIView {
                let current = view.untransformedFrame
                guard !view.layoutState.isFrameGiven, engine.covers(view) else { continue }
                let frame = engine.frame(of: view, keeping: current)
                guard frame != current else { continue }
                view.layoutState.needsPlacing = true
                if view === host {
                    view.untransformedFrame = frame
                } else if view.superview !== placing {
                    view.superview?.setNeedsLayout()
                }
            } else if let guide = item as? UILayoutGuide, guide.insets == nil, guide.owningView !== placing {
                guide.owningView?.setNeedsLayout()
            }
        }
        if engine.ruleSet.hasReports, !conflicted.contains(where: { $0 === engine }) { conflicted.append(engine) }
    }

    static func placeSubviews(of view: UIView) {
        guard view.existingConstraintState != nil || view.subviews.contains(where: { !$0.layoutState.isFrameGiven })
        else { return }
        noteEnvironment(of: view)
        let host = view.layoutHost
        // A placed view at the top of its tree has no engine yet if its superview was deallocated.
        guard let engine = host.isLayoutHost ? host.existingEngine : host.layoutEngine else { return }
        solve(host, placing: view)
        for subview in view.subviews where subview.layoutState.needsPlacing && !subview.layoutState.isFrameGiven {
            let current = subview.untransformedFrame
            let frame = engine.frame(of: subview, keeping: current)
            if frame != current { subview.untransformedFrame = frame }
            subview.layoutState.needsPlacing = false
        }
        guard let scrollView = view as? UIScrollView,
            let content = view.layoutGuides.first(where: { $0.role == .scrollContent })
        else { return }
        let size = engine.frame(of: content, keeping: CGRect(origin: .zero, size: scrollView.contentSize)).size
        if size != scrollView.contentSize { scrollView.contentSize = size }
    }

    /// For `layoutSubviews()`, whose override may have changed constraints before calling `super`.
    static func placeSubviewsIfStale(of view: UIView) {
        if view.layoutHost.layoutState.needsSolving { placeSubviews(of: view) }
    }

    static func logConflicts() {
        for engine in exchange(&conflicted, with: []) {
            engine.ruleSet.logConflicts()
        }
    }

    /// Measures with an engine of its own, which leaves the views and their real engine as they are.
    static func size(of view: UIView, fitting: LayoutEngine.Fitting) -> CGSize {
        LayoutPass.updateConstraints(from: view)
        let content = view.intrinsicContentSize
        guard content.width >= 0 || content.height >= 0 || !view.constraints.isEmpty else {
            var size = view.sizeThatFits(fitting.size)
            for (axis, priority) in fitting.priorities where priority == .required {
                size[axis] = fitting.size[axis]
            }
            return size
        }
        let engine = LayoutEngine(host: view, fitting: fitting)
        engine.solve()
        return engine.frame(of: view, keeping: .zero).size
    }
}
