/// Something that the user does with a finger, and the values that it yields as they do it.
@preconcurrency @MainActor
public protocol Gesture<Value> {
    associatedtype Value
    associatedtype Body: Gesture

    var body: Body { get }
}

extension Never: Gesture {
    public typealias Value = Never
}

/// How to recognise a gesture with UIKit, and what to do as it goes.
@MainActor
struct GestureRecipe<Value> {
    var makeRecognizer: (_ handler: @escaping (UIGestureRecognizer) -> Void) -> UIGestureRecognizer
    var configure: (UIGestureRecognizer) -> Void
    var value: (UIGestureRecognizer) -> Value?
    /// A gesture such as a long press is over as soon as UIKit's recogniser begins.
    var endsOnRecognition: Bool = false
    var onChanged: [(Value) -> Void] = []
    var onEnded: [(Value) -> Void] = []
    /// Runs whether the gesture ends or is cancelled.
    var onReset: [() -> Void] = []

    func handle(_ recognizer: UIGestureRecognizer) {
        let state = recognizer.state
        let ends = state == (endsOnRecognition ? .began : .ended)
        let changes = !endsOnRecognition && (state == .began || state == .changed)
        if ends || changes, let value = value(recognizer) {
            for action in ends ? onEnded : onChanged {
                action(value)
            }
        }
        for reset in onReset where ends || state == .cancelled {
            reset()
        }
    }
}

/// A built-in gesture.
@MainActor
protocol PrimitiveGesture<Value>: Gesture where Body == Never {
    var primitiveRecipe: GestureRecipe<Value> { get }
}

extension PrimitiveGesture {
    public var body: Never { stop("The body of \(Self.self) was read, but it is a built-in gesture, which has none.") }
}

extension Gesture {
    var recipe: GestureRecipe<Value> {
        if let primitive = self as? any PrimitiveGesture<Value> { return primitive.primitiveRecipe }
        guard let recipe = body.recipe as? GestureRecipe<Value> else {
            stop("The body of \(Self.self) must be a gesture with the same type of value.")
        }
        return recipe
    }

    public func onChanged(_ action: @escaping (Value) -> Void) -> some Gesture<Value> {
        adding { $0.onChanged.append(action) }
    }

    public func onEnded(_ action: @escaping (Value) -> Void) -> some Gesture<Value> {
        adding { $0.onEnded.append(action) }
    }

    /// Keeps a state up to date while the gesture lasts, and resets it afterwards.
    public func updating<State>(
        _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> some Gesture<Value> {
        adding { recipe in
            recipe.onChanged.append { value in
                var (current, transaction) = (state.wrappedValue, Transaction.current)
                body(value, &current, &transaction)
                withTransaction(transaction) { state.storage.wrappedValue = current }
            }
            recipe.onReset.append { state.storage.wrappedValue = state.initialValue }
        }
    }

    private func adding(_ change: (inout GestureRecipe<Value>) -> Void) -> ComposedGesture<Value> {
        var recipe = recipe
        change(&recipe)
        return ComposedGesture(primitiveRecipe: recipe)
    }
}

private struct ComposedGesture<Value>: PrimitiveGesture {
    let primitiveRecipe: GestureRecipe<Value>
}

/// A value that a gesture changes while it lasts.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
    fileprivate let initialValue: Value
    fileprivate var storage: State<Value>

    public init(wrappedValue: Value) {
        initialValue = wrappedValue
        storage = State(initialValue: wrappedValue)
    }

    public var wrappedValue: Value { storage.wrappedValue }
    public var projectedValue: GestureState<Value> { self }
}
