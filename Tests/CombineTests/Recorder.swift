import Combine

struct SampleError: Error, Equatable {}

/// A subscriber that asks for exactly what a test tells it to.
final class Recorder<Input, Failure: Error>: Subscriber {
    var values: [Input] = []
    var completion: Subscribers.Completion<Failure>?
    var subscription: (any Subscription)?
    var demandPerValue = Subscribers.Demand.none

    init(_ publisher: some Publisher<Input, Failure>, demand: Subscribers.Demand = .unlimited) {
        publisher.subscribe(self)
        subscription?.request(demand)
    }

    func receive(subscription: any Subscription) { self.subscription = subscription }
    func receive(completion: Subscribers.Completion<Failure>) { self.completion = completion }

    func receive(_ input: Input) -> Subscribers.Demand {
        values.append(input)
        return demandPerValue
    }
}

extension Subject {
    func send(each values: Output...) {
        for value in values { send(value) }
    }
}
