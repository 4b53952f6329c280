extension UIView {
    public static let layoutFittingCompressedSize: CGSize = .zero
    public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

    /// The active constraints that this view holds, oldest first.
    public var constraints: [NSLayoutConstraint] {
        existingConstraintState?.heldConstraints.values.sorted { $0.serial < $1.serial } ?? []
    }

    public func addConstraint(_ constraint: NSLayoutConstraint) {
        if constraint.container !== self { constraint.install(in: self) }
    }

    public func addConstraints(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints {
            addConstraint(constraint)
        }
    }

    public func removeConstraint(_ constraint: NSLayoutConstraint) {
        if constraint.container === self { constraint.uninstall() }
    }

    public func removeConstraints(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints {
            removeConstraint(constraint)
        }
    }

    public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        existingConstraintState?.hugging[axis] ?? .defaultLow
    }

    public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        constraintState.hugging[axis] = priority
        invalidateLayoutItem()
    }

    public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        existingConstraintState?.compressionResistance[axis] ?? .defaultHigh
    }

    public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis)
    {
        constraintState.compressionResistance[axis] = priority
        invalidateLayoutItem()
    }
}
