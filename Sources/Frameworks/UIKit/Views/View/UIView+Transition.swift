import QuartzCore

extension UIView {
    /// Makes changes to a view, dissolving from how it looked before if the options name a transition.
    public static func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        let changes: () -> Void = animations ?? {}
        guard !options.transition.isEmpty, view.window != nil, areAnimationsEnabled else {
            return animate(
                withDuration: duration, delay: 0, options: options, animations: changes, completion: completion)
        }
        if options.transition != .transitionCrossDissolve {
            Unsupported.warn("UIView.transition with a flip or a curl")
        }
        let cover = view.makeSnapshotView()
        performWithoutAnimation {
            changes()
            cover.frame = view.bounds
            view.layer.addSublayer(cover.layer)
        }
        animate(withDuration: duration, delay: 0, options: options) {
            ViewAnimation.noteChange(of: view)
            cover.alpha = 0
        } completion: { finished in
            cover.layer.removeFromSuperlayer()
            completion?(finished)
        }
    }

    /// Replaces one view with another in its superview.
    public static func transition(
        from fromView: UIView, to toView: UIView, duration: TimeInterval, options: AnimationOptions = [],
        completion: ((Bool) -> Void)? = nil
    ) {
        let parent = fromView.superview
        func replace() {
            if options.contains(.showHideTransitionViews) {
                fromView.isHidden = true
                toView.isHidden = false
            } else {
                parent?.insertSubview(toView, aboveSubview: fromView)
                fromView.removeFromSuperview()
            }
        }
        transition(
            with: parent ?? fromView, duration: duration, options: options, animations: replace, completion: completion)
    }

    /// A view that shows a still picture of this one.
    public func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
        if afterUpdates { layoutIfNeeded() }
        return makeSnapshotView()
    }

    /// Draws this view and its subviews into the current graphics context, scaled to fill a rectangle.
    @discardableResult
    public func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
        guard let context = UIGraphicsGetCurrentContext(), !bounds.isEmpty else { return false }
        if afterUpdates { layoutIfNeeded() }
        context.saveGState()
        context.translateBy(x: rect.minX, y: rect.minY)
        context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
        context.translateBy(x: -bounds.minX, y: -bounds.minY)
        layer.render(in: context)
        context.restoreGState()
        return true
    }

    private func makeSnapshotView() -> UIView {
        let snapshot = UIView(frame: CGRect(origin: .zero, size: bounds.size))
        let picture = UIGraphicsImageRenderer(size: bounds.size).image { _ in
            drawHierarchy(in: snapshot.bounds, afterScreenUpdates: false)
        }
        snapshot.layer.contents = picture.cgImage
        return snapshot
    }
}
