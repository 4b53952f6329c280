import QuartzCore

/// Follows a mouse or trackpad pointer that moves with no button down.
@MainActor
enum Pointer {
    private static weak var hoveredView: UIView?

    /// `point` is on the screen, or nil when the pointer has left it.
    static func move(to point: CGPoint?) {
        MenuPresentation.current?.highlightRow(at: point)
        let view = point.flatMap { UIScreen.main.hitTest($0, with: nil) }
        let under: [UIView] = view.map { Array($0.selfAndAncestors) } ?? []
        let left = hoveredView?.selfAndAncestors.filter { !under.contains($0) } ?? []
        hoveredView = view
        for view in left {
            report(nil, to: view)
        }
        for view in under {
            report(point, to: view)
        }
    }

    private static func report(_ point: CGPoint?, to view: UIView) {
        (view as? UIControl)?.isUnderPointer = point != nil
        for case let recognizer as UIHoverGestureRecognizer in view.gestureRecognizers ?? [] {
            recognizer.follow(point)
        }
    }
}
