/// A value between two limits. Moving one limit past the other carries the other along, and the value with it.
struct BoundedValue<Number: BinaryFloatingPoint> {
    private(set) var minimum: Number = 0
    private(set) var maximum: Number
    private(set) var value: Number = 0

    init(maximum: Number) {
        self.maximum = maximum
    }

    /// How far along the value is, from 0 to 1.
    func fraction(of value: Number) -> CGFloat {
        let fraction = (CGFloat(value) - CGFloat(minimum)) / (CGFloat(maximum) - CGFloat(minimum))
        return fraction.isNaN ? 0 : min(max(fraction, 0), 1)
    }

    func value(at fraction: CGFloat) -> Number {
        Number(CGFloat(minimum) * (1 - fraction) + CGFloat(maximum) * fraction)
    }

    mutating func setValue(_ newValue: Number) {
        if !newValue.isNaN { value = min(max(newValue, minimum), maximum) }
    }

    mutating func setMinimum(_ limit: Number) {
        guard !limit.isNaN else { return }
        (minimum, maximum) = (limit, max(limit, maximum))
        setValue(value)
    }

    mutating func setMaximum(_ limit: Number) {
        guard !limit.isNaN else { return }
        (minimum, maximum) = (min(limit, minimum), limit)
        setValue(value)
    }
}
