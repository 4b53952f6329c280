extension NSLayoutConstraint {
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal
        case greaterThanOrEqual
    }

    public enum Axis: Int, Sendable {
        case horizontal
        case vertical
    }

    /// The edge, centre, baseline or size that one side of a constraint speaks of.
    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline
        case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
        case centerXWithinMargins, centerYWithinMargins
    }
}

extension NSLayoutConstraint.Attribute {
    /// The attribute of the margins guide that a margin attribute stands for; nil for any other.
    var withinMargins: Self? {
        switch self {
        case .leftMargin: .left
        case .rightMargin: .right
        case .topMargin: .top
        case .bottomMargin: .bottom
        case .leadingMargin: .leading
        case .trailingMargin: .trailing
        case .centerXWithinMargins: .centerX
        case .centerYWithinMargins: .centerY
        default: nil
        }
    }

    var axis: NSLayoutConstraint.Axis {
        switch withinMargins ?? self {
        case .left, .right, .leading, .trailing, .width, .centerX: .horizontal
        default: .vertical
        }
    }

    var isSize: Bool { self == .width || self == .height }
    var isDirectional: Bool { [.leading, .trailing].contains(withinMargins ?? self) }
    var isAbsolute: Bool { [.left, .right].contains(withinMargins ?? self) }
    var isEdge: Bool { isDirectional || isAbsolute || [.top, .bottom].contains(withinMargins ?? self) }
}

extension NSLayoutConstraint.Axis {
    var across: Self { self == .horizontal ? .vertical : .horizontal }
    var start: NSLayoutConstraint.Attribute { self == .horizontal ? .leading : .top }
    var end: NSLayoutConstraint.Attribute { self == .horizontal ? .trailing : .bottom }
    var center: NSLayoutConstraint.Attribute { self == .horizontal ? .centerX : .centerY }
    var size: NSLayoutConstraint.Attribute { self == .horizontal ? .width : .height }
}

extension CGSize {
    subscript(axis: NSLayoutConstraint.Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    subscript(axis: NSLayoutConstraint.Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}
