extension NSLayoutConstraint {
    /// The constraint in an engine's unknowns; nothing if it is inactive or belongs to another engine.
    func rules(in engine: LayoutEngine) -> [LayoutRule] {
        guard let container, let first, engine.covers(container) else { return [] }
        let direction = container.effectiveUserInterfaceLayoutDirection
        if container.constraintState.solvedDirection == nil { container.constraintState.solvedDirection = direction }
        // Right to left, leading and trailing are measured leftwards, and so is the constant.
        let isMirrored = (firstAttribute.isDirectional || secondAttribute.isDirectional) && direction == .rightToLeft
        var builder = ExpressionBuilder(engine: engine, container: container, isMirrored: isMirrored)
        let sign: Double = isMirrored ? -1 : 1
        builder.add(firstAttribute, of: first, facing: second, times: sign)
        if let second { builder.add(secondAttribute, of: second, facing: first, times: -sign * multiplier) }
        let comparison: ConstraintSolver.Relation =
            switch relation {
            case .lessThanOrEqual: .atMost
            case .equal: .equal
            case .greaterThanOrEqual: .atLeast
            }
        var rule = LayoutRule(builder.expression, comparison, constant, priority: priority, origin: .constraint)
        rule.constraint.weight = weight
        return [rule]
    }
}

/// Sums attributes of items, in the coordinates of a view that contains them.
@MainActor struct ExpressionBuilder {
    let engine: LayoutEngine
    let container: UIView
    var isMirrored: Bool = false
    private(set) var expression: LinearExpression = LinearExpression()

    /// `other` is the item on the constraint's other side, which decides what a scroll view's edges mean.
    mutating func add(
        _ attribute: NSLayoutConstraint.Attribute, of item: any LayoutItem, facing other: (any LayoutItem)? = nil,
        times factor: Double
    ) {
        let item = resolve(item, attribute, facing: other)
        let attribute = attribute.withinMargins ?? attribute
        let size = LayoutDimension.size(attribute.axis)
        if attribute.isSize { return add(size, of: item, times: factor) }
        addOrigin(of: item, along: attribute.axis, times: factor)
        switch attribute {
        case .right, .bottom, isMirrored ? .leading : .trailing: add(size, of: item, times: factor)
        case .centerX, .centerY: add(size, of: item, times: factor / 2)
        case .firstBaseline: add(item is UIView ? .firstBaseline : nil, of: item, times: factor)
        case .lastBaseline: add(item is UIView ? .lastBaseline : .height, of: item, times: factor)
        default: break
        }
    }

    mutating func add(_ dimension: LayoutDimension?, of item: any LayoutItem, times factor: Double) {
        guard let dimension else { return }
        expression.add(engine.variable(dimension, of: item), times: factor)
    }

    private mutating func addOrigin(of item: any LayoutItem, along axis: NSLayoutConstraint.Axis, times factor: Double)
    {
        var current = item
        while current !== container, let parent = current.layoutParent {
            add(.origin(axis), of: current, times: factor)
            if parent !== container, parent is UIScrollView { add(.offset(axis), of: parent, times: -factor) }
            current = parent
        }
    }

    /// The item that an attribute really belongs to.
    private func resolve(
        _ item: any LayoutItem, _ attribute: NSLayoutConstraint.Attribute, facing other: (any LayoutItem)?
    ) -> any LayoutItem {
        if attribute.withinMargins != nil, let view = item as? UIView { return view.layoutMarginsGuide }
        // Seen from inside, a scroll view's edges are those of its content.
        if attribute.isEdge, item === container, other !== item, let scrollView = item as? UIScrollView {
            return scrollView.contentLayoutGuide
        }
        // Seen from outside, its frame guide is the view itself, and need not be solved again as it scrolls.
        if let guide = item as? UILayoutGuide, guide.role == .scrollFrame, let owner = guide.owningView,
            owner !== container || attribute.isSize
        {
            return owner
        }
        return item
    }
}
