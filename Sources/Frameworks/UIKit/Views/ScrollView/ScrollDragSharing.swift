import QuartzCore

/// Something around a scroll view that moves with part of a vertical drag, as a sheet does. Downward is positive.
@MainActor protocol ScrollDragSharing: AnyObject {
    /// Returns whether it wants a share of the drag that is beginning.
    func beginSharingDrag(of scrollView: UIScrollView) -> Bool
    /// Returns the part of the finger's latest movement that it took.
    func takeShare(of distance: CGFloat, velocity: CGFloat, from scrollView: UIScrollView) -> CGFloat
    /// Returns whether it took the finger's speed, which the content then does not coast with.
    func endSharingDrag(of scrollView: UIScrollView, velocity: CGFloat) -> Bool
}
