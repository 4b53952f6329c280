import QuartzCore

/// One of the two directions in which content scrolls.
enum ScrollAxis: CaseIterable {
    case horizontal
    case vertical

    /// The axis along which `movement` mostly runs.
    init(of movement: CGPoint) {
        self = abs(movement.x) > abs(movement.y) ? .horizontal : .vertical
    }
}

extension CGPoint {
    subscript(axis: ScrollAxis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set {
            if axis == .horizontal { x = newValue } else { y = newValue }
        }
    }
}

extension CGSize {
    subscript(axis: ScrollAxis) -> CGFloat { axis == .horizontal ? width : height }
}
