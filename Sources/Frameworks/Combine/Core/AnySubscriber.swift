/// A subscriber made of closures, or one whose concrete type is hidden.
public struct AnySubscriber<Input, Failure: Error>: Subscriber {
    public private(set) var combineIdentifier: CombineIdentifier = CombineIdentifier()
    private let receiveSubscription: ((any Subscription) -> Void)?
    private let receiveValue: ((Input) -> Subscribers.Demand)?
    private let receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)?

    public init(
        receiveSubscription: ((any Subscription) -> Void)? = nil,
        receiveValue: ((Input) -> Subscribers.Demand)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
    ) {
        self.receiveSubscription = receiveSubscription
        self.receiveValue = receiveValue
        self.receiveCompletion = receiveCompletion
    }

    public init<S: Subscriber>(_ s: S) where S.Input == Input, S.Failure == Failure {
        self.init(
            receiveSubscription: s.receive(subscription:), receiveValue: s.receive(_:),
            receiveCompletion: s.receive(completion:))
        combineIdentifier = s.combineIdentifier
    }

    public func receive(subscription: any Subscription) {
        receiveSubscription?(subscription)
    }

    public func receive(_ value: Input) -> Subscribers.Demand {
        receiveValue?(value) ?? .none
    }

    public func receive(completion: Subscribers.Completion<Failure>) {
        receiveCompletion?(completion)
    }
}
