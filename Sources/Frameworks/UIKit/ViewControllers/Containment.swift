import QuartzCore

/// A controller's parent and children.
@MainActor
struct Containment {
    enum Move {
        case joining, leaving
    }

    private(set) weak var parent: UIViewController?
    private(set) var children: [UIViewController] = []
    var move: Move?

    /// Traits that the controller or its parent imposes.
    var overriddenTraits: UITraitCollection?

    static func add(_ child: UIViewController, to parent: UIViewController) {
        guard child.parent !== parent else { return }
        if parent.selfAndAncestors.contains(child) {
            stop("Can't add a \(type(of: child)) as a child of itself or of one of its own children.")
        }
        if child.parent != nil {
            child.willMove(toParent: nil)
            child.removeFromParent()
        }
        child.willMove(toParent: parent)
        child.containment.parent = parent
        parent.containment.children.append(child)
    }

    static func remove(_ child: UIViewController) {
        guard let parent = child.parent else { return }
        parent.containment.children.removeAll { $0 === child }
        child.containment.parent = nil
        child.didMove(toParent: nil)
    }
}

extension UIViewController {
    /// This controller, its parent, and so on up to the root.
    package var selfAndAncestors: some Sequence<UIViewController> { sequence(first: self) { $0.parent } }

    public func setOverrideTraitCollection(
        _ collection: UITraitCollection?, forChild childViewController: UIViewController
    ) {
        childViewController.containment.overriddenTraits = collection
        if let view = childViewController.viewIfLoaded { ViewEnvironment.update(view) }
    }

    public func overrideTraitCollection(forChild childViewController: UIViewController) -> UITraitCollection? {
        childViewController.containment.overriddenTraits
    }

    /// Replaces one child's view with another's.
    public func transition(
        from fromViewController: UIViewController, to toViewController: UIViewController, duration: TimeInterval,
        options: UIView.AnimationOptions = [], animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
    ) {
        guard fromViewController.parent === self, toViewController.parent === self else {
            stop("transition(from:to:) needs two children of this \(type(of: self)).")
        }
        let container: UIView = fromViewController.view.superview ?? view
        fromViewController.beginAppearanceTransition(false, animated: duration > 0)
        toViewController.beginAppearanceTransition(true, animated: duration > 0)
        UIView.transition(with: container, duration: duration, options: options) {
            container.addSubview(toViewController.view)
            animations?()
        } completion: { finished in
            fromViewController.view.removeFromSuperview()
            fromViewController.endAppearanceTransition()
            toViewController.endAppearanceTransition()
            completion?(finished)
        }
    }

    /// The inherited traits, with this controller's overrides.
    func overriding(_ inherited: UITraitCollection) -> UITraitCollection {
        let traits = containment.overriddenTraits.map { UITraitCollection(traitsFrom: [inherited, $0]) } ?? inherited
        return traits.overriding(style: overrideUserInterfaceStyle)
    }
}
