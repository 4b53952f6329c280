/// A minus and a plus that change a value by steps, after a label.
public struct Stepper<Label: View>: View {
    /// What each half does at present; one without an action is disabled.
    private struct Steps {
        var value: String = ""
        var increment: (() -> Void)?
        var decrement: (() -> Void)?
    }

    private let label: Label
    private let steps: () -> Steps
    private let onEditingChanged: (Bool) -> Void

    public init(
        @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        steps = { Steps(increment: onIncrement, decrement: onDecrement) }
        self.onEditingChanged = onEditingChanged
    }

    public init<Value: Strideable>(
        value: Binding<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        steps = {
            Steps(
                value: "\(value.wrappedValue)",
                increment: { value.wrappedValue = value.wrappedValue.advanced(by: step) },
                decrement: { value.wrappedValue = value.wrappedValue.advanced(by: -step) })
        }
        self.onEditingChanged = onEditingChanged
    }

    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        // The last step stops at the bound without passing it, where an unsigned value would overflow.
        func move(toward limit: Value) {
            let current = value.wrappedValue
            let distance = current.distance(to: limit)
            let next = abs(distance) <= abs(step) ? limit : current.advanced(by: distance > 0 ? step : -step)
            value.wrappedValue = min(max(next, bounds.lowerBound), bounds.upperBound)
        }
        self.label = label()
        steps = {
            var steps = Steps(value: "\(value.wrappedValue)")
            if value.wrappedValue < bounds.upperBound { steps.increment = { move(toward: bounds.upperBound) } }
            if value.wrappedValue > bounds.lowerBound { steps.decrement = { move(toward: bounds.lowerBound) } }
            return steps
        }
        self.onEditingChanged = onEditingChanged
    }

    /// UIKit's stepper rests at zero and gives only the direction, since the app's value need not be a number.
    public var body: some View {
        let steps = steps()
        let control = ValueControl(
            make: UIStepper.init(frame:), label: label,
            configure: { stepper, environment in
                stepper.minimumValue = steps.decrement == nil ? 0 : -1
                stepper.maximumValue = steps.increment == nil ? 0 : 1
                stepper.value = 0
                stepper.accessibilityValue = environment.accessibility.value ?? steps.value
            },
            onChange: { ($0.value > 0 ? steps.increment : steps.decrement)?() }, onEditingChanged: onEditingChanged)
        ControlRow(label: label, control: control)
    }
}

extension Stepper where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(
            label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement,
            onEditingChanged: onEditingChanged)
    }

    public init<Value: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, step: step, label: { Text(titleKey) }, onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }

    public init<Value: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(titleKey) }, onEditingChanged: onEditingChanged)
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) }, onEditingChanged: onEditingChanged)
    }
}
