import QuartzCore

extension UIView {
    /// Places a subview at a frame whose x runs in reading order, on whole pixels.
    func place(_ subview: UIView?, inReadingOrderAt frame: CGRect) {
        let scale = traitCollection.pixelScale
        let x = effectiveUserInterfaceLayoutDirection == .rightToLeft ? bounds.width - frame.maxX : frame.minX
        let origin = CGPoint(x: x.roundedToPixel(scale: scale), y: frame.minY.roundedToPixel(scale: scale))
        subview?.bounds.size = frame.size
        subview?.center = CGPoint(x: origin.x + frame.width / 2, y: origin.y + frame.height / 2)
    }
}
