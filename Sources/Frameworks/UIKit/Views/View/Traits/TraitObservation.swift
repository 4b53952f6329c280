import QuartzCore

/// A token with which to stop observing traits.
@preconcurrency @MainActor
public protocol UITraitChangeRegistration: NSObjectProtocol {}

/// A view or a controller, whose traits can be observed one by one.
@preconcurrency @MainActor
public protocol UITraitChangeObservable: UITraitEnvironment {}

extension UIView: UITraitChangeObservable {}
extension UIViewController: UITraitChangeObservable {}

extension UITraitChangeObservable where Self: UIResponder {
    public typealias TraitChangeHandler<Environment: UITraitEnvironment> =
        (_ traitEnvironment: Environment, _ previousTraitCollection: UITraitCollection) -> Void

    @discardableResult
    public func registerForTraitChanges<Environment: UITraitEnvironment>(
        _ traits: [UITrait], handler: @escaping TraitChangeHandler<Environment>
    ) -> any UITraitChangeRegistration {
        let observation = TraitObservation(traits: traits) { owner, previous in
            guard let environment = owner as? Environment else {
                stop(
                    "registerForTraitChanges: the handler takes a \(Environment.self), but was registered on a \(type(of: owner))."
                )
            }
            handler(environment, previous)
        }
        traitObservations.append(observation)
        return observation
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
        -> any UITraitChangeRegistration
    {
        let pair = TargetAction(target: target, action: action)
        let observation = TraitObservation(traits: traits) { pair.action.perform(on: pair.target, with: $0, $1) }
        traitObservations.append(observation)
        return observation
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], action: Selector) -> any UITraitChangeRegistration {
        registerForTraitChanges(traits, target: self, action: action)
    }

    public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
        traitObservations.removeAll { $0 === registration }
    }

    /// Tells this object, and then those that observe it.
    func announceTraitChange(from previous: UITraitCollection) {
        traitCollectionDidChange(previous)
        for observation in traitObservations where observation.sees(traitCollection, differFrom: previous) {
            observation.handler(self, previous)
        }
    }
}

/// A handler, and the traits whose changes call it.
@MainActor
final class TraitObservation: NSObject, UITraitChangeRegistration {
    fileprivate let handler: (UIResponder, UITraitCollection) -> Void
    private let traits: [any SystemTrait.Type]

    fileprivate init(traits: [UITrait], handler: @escaping (UIResponder, UITraitCollection) -> Void) {
        self.traits = traits.compactMap { $0 as? any SystemTrait.Type }
        self.handler = handler
        if self.traits.count < traits.count { Unsupported.warn("registerForTraitChanges with an app's own trait") }
    }

    fileprivate func sees(_ current: UITraitCollection, differFrom previous: UITraitCollection) -> Bool {
        traits.contains { $0.value(in: current) != $0.value(in: previous) }
    }
}
