import QuartzCore

extension UIView {
    /// A view this faint takes no touches.
    private static let faintestTouchableAlpha: CGFloat = 0.01

    /// Asks the first responder to resign, if it is this view or one within it.
    @discardableResult
    public func endEditing(_ force: Bool) -> Bool {
        guard let responder = UIResponder.firstResponder as? UIView, responder.isDescendant(of: self) else {
            return true
        }
        return (force || responder.canResignFirstResponder) && responder.resignFirstResponder()
    }

    func frontmostView(at point: CGPoint, with event: UIEvent?) -> UIView? {
        guard isUserInteractionEnabled, !isHidden, alpha >= Self.faintestTouchableAlpha else { return nil }
        guard self.point(inside: point, with: event) else { return nil }
        for subview in subviews.reversed() where !subview.isHidden {
            if let hit = subview.hitTest(subview.layer.convert(point, from: layer), with: event) { return hit }
        }
        return self
    }

    func adoptGestureRecognizers(replacing previous: [UIGestureRecognizer]) {
        let current = gestureRecognizers ?? []
        for recognizer in previous where !current.contains(recognizer) {
            recognizer.abandon()
            recognizer.view = nil
        }
        for recognizer in current where recognizer.view !== self {
            recognizer.view?.removeGestureRecognizer(recognizer)
            recognizer.view = self
        }
    }
}
