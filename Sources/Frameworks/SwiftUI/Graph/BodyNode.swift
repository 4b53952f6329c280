/// The node for a view with a body. It runs the body only when the view's value, or something that the body read, has
/// changed.
final class BodyNode<Content: View>: WrapperNode<Content, Content.Body> {
    private lazy var properties: PropertyStore = PropertyStore(for: Content.self, owner: self)
    private lazy var tracker: ReadTracker = ReadTracker(node: self)
    private var interpolator: (any ValueInterpolator)?

    override var holdsState: Bool { properties.holdsState || super.holdsState }

    override func update(_ view: Content, in environment: EnvironmentValues) {
        let isSameEnvironment = environment.isIdentical(to: self.environment)
        self.environment = environment
        if queuedTransaction != nil || !ValueComparison.areEqual(view, self.view)
            || (!isSameEnvironment && properties.isOutdated(by: environment))
        {
            self.view = view
            refresh()
        } else if !isSameEnvironment, let child {
            child.update(child.view, in: environment)
        }
    }

    override func refresh() {
        queuedTransaction = nil
        let body = tracker.track {
            var view = presentedView()
            properties.install(in: &view)
            return view.body
        }
        setContent(body, in: environment)
    }

    override func unmount() {
        super.unmount()
        properties.removeAll()
        tracker.cancel()
        interpolator = nil
    }

    /// The view as it is at this moment of any animation of its own data.
    private func presentedView() -> Content {
        guard ViewType.of(Content.self).isAnimatable else { return view }
        if interpolator == nil {
            interpolator = makeInterpolator(for: view) { [weak self] in
                if let self { UpdateQueue.enqueue(self, in: Transaction()) }
            }
        }
        return interpolator?.presented(view, animation: UpdateQueue.transaction.animation) ?? view
    }
}
