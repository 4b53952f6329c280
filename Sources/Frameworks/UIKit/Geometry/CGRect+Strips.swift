extension CGRect {
    /// Cuts a strip off one edge, and returns the strip.
    mutating func take(_ length: CGFloat, from edge: CGRectEdge) -> CGRect {
        let parts = divided(atDistance: length, from: edge)
        self = parts.remainder
        return parts.slice
    }
}
