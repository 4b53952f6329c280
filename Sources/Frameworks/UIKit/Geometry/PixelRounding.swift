extension CGFloat {
    /// The nearest length that is a whole number of pixels.
    package func roundedToPixel(scale: CGFloat) -> CGFloat {
        (self * scale).rounded() / scale
    }

    /// The least whole number of pixels that holds this length, forgiving floating-point error.
    package func roundedUpToPixel(scale: CGFloat) -> CGFloat {
        Swift.max(0, (self * scale - 0.001).rounded(.up)) / scale
    }
}
