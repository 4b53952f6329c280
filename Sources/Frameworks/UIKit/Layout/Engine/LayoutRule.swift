/// One unknown of an item. Positions are relative to the item's parent, so moving a view changes nothing inside it.
enum LayoutDimension: Int, CaseIterable {
    case x, y, width, height
    /// Distances from the item's top.
    case firstBaseline, lastBaseline
    /// A scroll view's content offset.
    case offsetX, offsetY

    static func origin(_ axis: NSLayoutConstraint.Axis) -> Self { axis == .horizontal ? .x : .y }
    static func size(_ axis: NSLayoutConstraint.Axis) -> Self { axis == .horizontal ? .width : .height }
    static func offset(_ axis: NSLayoutConstraint.Axis) -> Self { axis == .horizontal ? .offsetX : .offsetY }
}

/// One linear constraint that a constraint or an item contributes to an engine.
struct LayoutRule {
    /// Where a rule comes from. In a conflict, the origin that is last here gives way first.
    enum Origin: Comparable {
        case frame(LayoutDimension.RawValue)
        case guide
        case nonNegativeSize
        case content
        case constraint
    }

    /// Stands in for infinity, whose arithmetic would ruin a tableau. In points.
    private static let largestConstant: Double = 1e7

    var constraint: ConstraintSolver.Constraint
    var origin: Origin
    var handle: ConstraintSolver.Handle?

    /// The rule that `expression` stands in `relation` to `value`.
    init(
        _ expression: LinearExpression, _ relation: ConstraintSolver.Relation, _ value: CGFloat,
        priority: UILayoutPriority = .required, origin: Origin
    ) {
        var expression = expression
        expression.constant -= value.isNaN ? 0 : min(max(value, -Self.largestConstant), Self.largestConstant)
        constraint = ConstraintSolver.Constraint(
            expression: expression, relation: relation, priority: priority < .required ? priority.rawValue : nil)
        self.origin = origin
    }

    /// Whether the rules differ in their constants at most.
    func hasSameShape(as other: LayoutRule) -> Bool {
        constraint.relation == other.constraint.relation && constraint.priority == other.constraint.priority
            && constraint.excessPriority == other.constraint.excessPriority
            && constraint.expression.terms == other.constraint.expression.terms
    }
}

/// An engine's record of one constraint or item: the rules that it contributes and, for an item, its unknowns.
@MainActor final class RuleSource {
    let serial: Int
    weak var constraint: NSLayoutConstraint?
    weak var item: (any LayoutItem)?
    var isDirty: Bool = false
    /// The rules that are in the solver.
    var rules: [LayoutRule] = []
    /// The rules that are about to replace them.
    var pendingRules: [LayoutRule]?
    var variables: [LayoutDimension: SolverVariable] = [:]
    /// How many rules of other sources mention each unknown; never zero.
    var uses: [LayoutDimension: Int] = [:]
    /// The width at which the item's content was last measured, if its height depends on that.
    var wrappingWidth: CGFloat?

    init(serial: Int) {
        self.serial = serial
    }
}
