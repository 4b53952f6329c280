/// The rules that a view or a guide brings with it: its frame if that is given, its content's size, its baselines.
@MainActor struct ItemRules {
    private typealias Axis = NSLayoutConstraint.Axis

    /// Holds a view with no superview at its size, unless anything at all asks otherwise.
    private static let restingPriority: UILayoutPriority = UILayoutPriority(0.001)

    private let engine: LayoutEngine
    private let source: RuleSource

    init(engine: LayoutEngine, source: RuleSource) {
        self.engine = engine
        self.source = source
    }

    func make() -> [LayoutRule] {
        let axes: [Axis] = [.horizontal, .vertical]
        if let guide = source.item as? UILayoutGuide { return axes.flatMap { guideRules(for: guide, along: $0) } }
        guard let view = source.item as? UIView else { return [] }
        let isMeasured = view === engine.host && engine.fitting != nil
        let isPlaced = !view.translatesAutoresizingMaskIntoConstraints && engine.covers(view)
        var rules: [LayoutRule]
        if isMeasured || isPlaced {
            let content = contentSize(of: view)
            rules = axes.flatMap { sizeRules(for: view, along: $0, content: content[$0]) }
        } else {
            rules = axes.flatMap { frameRules(for: view, along: $0) }
        }
        for axis in axes where isUsed(.offset(axis)) {
            rules.append(LayoutRule(term(.offset(axis), view), .equal, view.bounds.origin[axis], origin: .guide))
        }
        return rules + [.firstBaseline, .lastBaseline].filter(isUsed).map { baselineRule($0, of: view) }
    }

    private func isUsed(_ dimension: LayoutDimension) -> Bool {
        source.uses[dimension] != nil || (dimension == .height && (isUsed(.firstBaseline) || isUsed(.lastBaseline)))
    }

    private func term(_ dimension: LayoutDimension, _ item: any LayoutItem) -> LinearExpression {
        var expression = LinearExpression()
        expression.add(engine.variable(dimension, of: item), times: 1)
        return expression
    }

    // MARK: Views

    private func frameRules(for view: UIView, along axis: Axis) -> [LayoutRule] {
        let frame = view.untransformedFrame
        let values: [(LayoutDimension, CGFloat)] = [
            (.origin(axis), frame.origin[axis]), (.size(axis), frame.size[axis]),
        ]
        return values.filter { isUsed($0.0) }.map { dimension, value in
            LayoutRule(term(dimension, view), .equal, value, origin: .frame(dimension.rawValue))
        }
    }

    private func contentSize(of view: UIView) -> CGSize {
        var size = view.intrinsicContentSize
        if let width = source.wrappingWidth, let content = view as? any WrappingContent, content.wrapsContent {
            size.height = content.intrinsicHeight(forWidth: width)
        }
        return size
    }

    private func sizeRules(for view: UIView, along axis: Axis, content: CGFloat) -> [LayoutRule] {
        let hasContent = content >= 0
        let isHost = view === engine.host
        guard hasContent || isHost || isUsed(.size(axis)) else { return [] }
        let size = term(.size(axis), view)
        var rules = [LayoutRule(size, .atLeast, 0, origin: .nonNegativeSize)]
        if hasContent { rules += contentRules(size, content, of: view, along: axis) }
        if isHost {
            let target = engine.fitting?.size ?? view.bounds.size
            let priority = engine.fitting?.priorities[axis] ?? Self.restingPriority
            let origin = LayoutRule.Origin.frame(LayoutDimension.size(axis).rawValue)
            rules.append(LayoutRule(size, .equal, target[axis], priority: priority, origin: origin))
        }
        return rules
    }

    /// Hugging and resistance make one rule where they can. Two bounds that meet leave the solver with a step of no
    /// length to take for every view in a chain.
    private func contentRules(_ size: LinearExpression, _ content: CGFloat, of view: UIView, along axis: Axis)
        -> [LayoutRule]
    {
        let hugging = view.contentHuggingPriority(for: axis)
        let resistance = view.contentCompressionResistancePriority(for: axis)
        if hugging < .required, resistance < .required {
            var rule = LayoutRule(size, .equal, content, priority: resistance, origin: .content)
            rule.constraint.excessPriority = hugging.rawValue
            return [rule]
        }
        let bound: ConstraintSolver.Relation =
            resistance < .required ? .atMost : hugging < .required ? .atLeast : .equal
        let optional = min(hugging, resistance)
        let rule = LayoutRule(size, bound, content, origin: .content)
        return bound == .equal
            ? [rule] : [rule, LayoutRule(size, .equal, content, priority: optional, origin: .content)]
    }

    private func baselineRule(_ baseline: LayoutDimension, of view: UIView) -> LayoutRule {
        let isFirst = baseline == .firstBaseline
        let delegate = isFirst ? view.forFirstBaselineLayout : view.forLastBaselineLayout
        var builder = ExpressionBuilder(engine: engine, container: view)
        builder.add(baseline, of: view, times: 1)
        var distance: CGFloat = 0
        if isPlaced(delegate, inside: view) {
            builder.add(isFirst ? .firstBaseline : .lastBaseline, of: delegate, times: -1)
        } else if let label = delegate as? UILabel {
            // A label centres its text, and a control its label.
            builder.add(.height, of: view, times: -0.5)
            let offsets = label.baselineOffsetsFromCenter(forWidth: label.wrapsContent ? source.wrappingWidth : nil)
            distance = isFirst ? offsets.first : offsets.last
        } else if !isFirst {
            builder.add(.height, of: view, times: -1)
        }
        return LayoutRule(builder.expression, .equal, distance, origin: .content)
    }

    /// Whether this engine finds the frame of `descendant` within `view`.
    private func isPlaced(_ descendant: UIView, inside view: UIView) -> Bool {
        descendant !== view && descendant.isDescendant(of: view)
            && !descendant.translatesAutoresizingMaskIntoConstraints
            && descendant.layoutHost === view.layoutHost && (view === engine.host || !view.isLayoutHost)
    }

    // MARK: Guides

    private func guideRules(for guide: UILayoutGuide, along axis: Axis) -> [LayoutRule] {
        guard let owner = guide.owningView else { return [] }
        let insets = guide.insets
        if engine.fitting == nil { guide.solvedInsets = insets }
        let before = (axis == .horizontal ? insets?.left : insets?.top) ?? 0
        let after = (axis == .horizontal ? insets?.right : insets?.bottom) ?? 0
        var rules: [LayoutRule] = []
        if isUsed(.origin(axis)), guide.role != nil {
            var origin = term(.origin(axis), guide)
            if guide.floats { origin.add(engine.variable(.offset(axis), of: owner), times: -1) }
            rules.append(LayoutRule(origin, .equal, before, origin: .guide))
        }
        guard isUsed(.size(axis)) else { return rules }
        var size = term(.size(axis), guide)
        guard insets != nil else { return rules + [LayoutRule(size, .atLeast, 0, origin: .nonNegativeSize)] }
        size.add(engine.variable(.size(axis), of: owner), times: -1)
        return rules + [LayoutRule(size, .equal, -before - after, origin: .guide)]
    }
}
