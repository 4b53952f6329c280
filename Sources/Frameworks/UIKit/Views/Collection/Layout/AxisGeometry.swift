import QuartzCore

// A length runs along the axis of scrolling and a breadth across it, so that one layout serves both directions.

extension ScrollAxis {
    var cross: ScrollAxis { self == .horizontal ? .vertical : .horizontal }

    func point(along: CGFloat, across: CGFloat) -> CGPoint {
        self == .horizontal ? CGPoint(x: along, y: across) : CGPoint(x: across, y: along)
    }

    func size(length: CGFloat, breadth: CGFloat) -> CGSize {
        self == .horizontal ? CGSize(width: length, height: breadth) : CGSize(width: breadth, height: length)
    }
}

extension CGSize {
    func setting(_ axis: ScrollAxis, to length: CGFloat) -> CGSize {
        axis.size(length: length, breadth: self[axis.cross])
    }
}

extension CGRect {
    func end(along axis: ScrollAxis) -> CGFloat { axis == .horizontal ? maxX : maxY }

    func moved(by offset: CGPoint) -> CGRect { offsetBy(dx: offset.x, dy: offset.y) }

    func relative(to origin: CGPoint) -> CGRect { offsetBy(dx: -origin.x, dy: -origin.y) }
}

extension UIEdgeInsets {
    /// For layouts that work from left to right and mirror the result.
    init(leftToRight insets: NSDirectionalEdgeInsets) {
        self.init(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
    }

    func start(along axis: ScrollAxis) -> CGFloat { axis == .horizontal ? left : top }
    func end(along axis: ScrollAxis) -> CGFloat { axis == .horizontal ? right : bottom }
    func total(along axis: ScrollAxis) -> CGFloat { start(along: axis) + end(along: axis) }

    /// Adds whatever `margins` asks for across `axis` beyond what `applied` already provides.
    func widened(across axis: ScrollAxis, to margins: UIEdgeInsets, beyond applied: UIEdgeInsets) -> UIEdgeInsets {
        var insets = self
        if axis == .vertical {
            insets.left += max(margins.left - applied.left, 0)
            insets.right += max(margins.right - applied.right, 0)
        } else {
            insets.top += max(margins.top - applied.top, 0)
            insets.bottom += max(margins.bottom - applied.bottom, 0)
        }
        return insets
    }
}
