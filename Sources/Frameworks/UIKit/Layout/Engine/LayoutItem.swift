/// A view or a guide: something that constraints can place.
@MainActor protocol LayoutItem: AnyObject {
    /// Nil until the item first takes part in Auto Layout, so that other views pay nothing.
    var existingConstraintState: ConstraintState? { get set }
    /// The view in whose coordinates the item lies.
    var layoutParent: UIView? { get }
    /// The view itself, or the owner of a guide.
    var nearestView: UIView? { get }
    /// What messages call the item.
    var layoutName: String { get }
}

/// What Auto Layout keeps for one item. Constraints are keyed by serial number.
@MainActor final class ConstraintState {
    private static var lastSerial: Int = 0

    let serial: Int = nextSerial()
    /// The constraints of which this view is the container.
    var heldConstraints: [Int: NSLayoutConstraint] = [:]
    /// The constraints held further up that mention this item or something inside it. They end when it leaves.
    var outerConstraints: [Int: NSLayoutConstraint] = [:]
    /// Those of the outer constraints that mention something inside it.
    var reachingConstraints: Set<Int> = []
    var guides: [UILayoutGuide] = []
    var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
    var compressionResistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
    /// The direction in which the held constraints were last solved.
    var solvedDirection: UIUserInterfaceLayoutDirection?
    /// Only a layout host has one.
    var engine: LayoutEngine?

    /// Numbers items and constraints in order of creation, which makes layout the same in every run.
    static func nextSerial() -> Int {
        lastSerial += 1
        return lastSerial
    }
}

extension LayoutItem {
    var constraintState: ConstraintState {
        if let existingConstraintState { return existingConstraintState }
        let state = ConstraintState()
        existingConstraintState = state
        return state
    }

    func dropOuterConstraints() {
        guard let constraints = existingConstraintState?.outerConstraints else { return }
        for (_, constraint) in constraints.sorted(by: { $0.key < $1.key }) {
            constraint.uninstall()
        }
    }
}

extension UIView: LayoutItem {
    var layoutParent: UIView? { superview }
    var nearestView: UIView? { self }

    var layoutName: String {
        let name = accessibilityIdentifier ?? (self as? UILabel)?.text
        return "\(type(of: self))" + (name.map { "(\"\($0.prefix(24))\")" } ?? "")
    }
}

extension UILayoutGuide: LayoutItem {
    var layoutParent: UIView? { owningView }
    var nearestView: UIView? { owningView }

    var layoutName: String {
        guard let role, let owningView else {
            return identifier.isEmpty ? "UILayoutGuide" : "UILayoutGuide(\"\(identifier)\")"
        }
        return "\(owningView.layoutName).\(role.rawValue)"
    }
}
