import QuartzCore

/// Recognizes a drag inward from an edge of its view.
@preconcurrency @MainActor
open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
    /// How near the edge the finger must land, as in Flutter's imitation of the back swipe.
    private static let edgeWidth: CGFloat = 20

    open var edges: UIRectEdge = []

    private var touchedEdges: UIRectEdge = []

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
        super.touchesBegan(touches, with: event)
        guard state == .possible, let view, let point = trackedTouches.first?.location(in: view) else { return }
        var near: UIRectEdge = []
        if point.x <= view.bounds.minX + Self.edgeWidth { near.insert(.left) }
        if point.x >= view.bounds.maxX - Self.edgeWidth { near.insert(.right) }
        if point.y <= view.bounds.minY + Self.edgeWidth { near.insert(.top) }
        if point.y >= view.bounds.maxY - Self.edgeWidth { near.insert(.bottom) }
        touchedEdges = near.intersection(edges)
        if touchedEdges.isEmpty { state = .failed }
    }

    /// A drag from the edge goes before a scroll view's own pan.
    open override func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool {
        otherGestureRecognizer is UIPanGestureRecognizer
            && !(otherGestureRecognizer is UIScreenEdgePanGestureRecognizer)
    }

    override func accepts(travel: CGPoint) -> Bool {
        if abs(travel.x) >= abs(travel.y) { return touchedEdges.contains(travel.x > 0 ? .left : .right) }
        return touchedEdges.contains(travel.y > 0 ? .top : .bottom)
    }
}
