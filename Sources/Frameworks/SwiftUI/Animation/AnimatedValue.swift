/// A value on its way to a target.
///
/// Each change adds an animation of the difference, on top of those still running. A value that is given a new target
/// halfway therefore keeps its position and its speed.
@MainActor
final class AnimatedValue<Value: VectorArithmetic>: Ticking {
    private struct Run {
        let difference: Value
        let timing: Animation.Timing
        let start: TimeInterval
    }

    private(set) var current: Value = .zero
    private var target: Value?
    private var runs: [Run] = []
    private var completion: (() -> Void)?
    private let onChange: (Value) -> Void

    init(onChange: @escaping (Value) -> Void) {
        self.onChange = onChange
    }

    var isEndless: Bool { runs.allSatisfy(\.timing.isEndless) }

    /// The first value is never animated.
    func set(_ value: Value, animation: Animation?, completion: (() -> Void)? = nil) {
        guard value != target else { return completion?() ?? () }
        let start = runs.contains(where: \.timing.isEndless) ? current : target
        if runs.contains(where: \.timing.isEndless) { runs = [] }
        if let animation, let start, (value - start).magnitudeSquared.isFinite {
            runs.append(Run(difference: value - start, timing: animation.timing, start: AppClock.now))
            Animator.add(self)
        }
        target = value
        self.completion = completion
        _ = tick(at: AppClock.now)
    }

    func tick(at now: TimeInterval) -> Bool {
        guard var value = target else { return false }
        runs.removeAll { run in
            guard let progress = run.timing.progress(at: now - run.start) else { return true }
            value -= run.difference.scaled(by: 1 - progress)
            return false
        }
        current = value
        onChange(value)
        if runs.isEmpty, let completion {
            self.completion = nil
            completion()
        }
        return !runs.isEmpty
    }
}

@MainActor
protocol Ticking: AnyObject {
    var isEndless: Bool { get }

    /// Returns whether there is more to come.
    func tick(at now: TimeInterval) -> Bool
}

/// Moves every running animation on, with one ticker.
@MainActor
private enum Animator {
    private struct Entry {
        weak var value: (any Ticking)?
        let identity: ObjectIdentifier
    }

    private static var entries: [Entry] = []
    private static var identities: Set<ObjectIdentifier> = []
    private static var ticker: FrameTicker?

    static func add(_ value: any Ticking) {
        // An address may have been freed and used again since the last frame, so look at the entry itself.
        let identity = ObjectIdentifier(value)
        if identities.insert(identity).inserted || !entries.contains(where: { $0.value === value }) {
            entries.append(Entry(value: value, identity: identity))
        }
        if ticker?.isValid != true || !value.isEndless { setTicker(value.isEndless ? .endless : .finite) }
    }

    private static func tick(at now: TimeInterval) {
        let due = entries
        (entries, identities) = ([], [])
        for entry in due where entry.value?.tick(at: now) == true && identities.insert(entry.identity).inserted {
            entries.append(entry)
        }
        setTicker(entries.isEmpty ? nil : entries.allSatisfy { $0.value?.isEndless ?? true } ? .endless : .finite)
    }

    private static func setTicker(_ kind: FrameTicker.Kind?) {
        guard ticker?.isValid != true || ticker?.kind != kind else { return }
        ticker?.invalidate()
        ticker = kind.map { FrameLoop.addTicker($0, tick) }
    }
}

/// Interpolates the data of a value that is `Animatable`, for code that does not know its type.
@MainActor
protocol ValueInterpolator {
    /// Takes a new target, and returns it with the data of this moment.
    func presented<Value>(_ value: Value, animation: Animation?) -> Value
}

/// Nil where the value has nothing to interpolate. `onStep` is called at each frame of an animation.
@MainActor
func makeInterpolator<Value>(for value: Value, onStep: @escaping () -> Void) -> (any ValueInterpolator)? {
    func make<Subject: Animatable>(_ subject: Subject) -> (any ValueInterpolator)? {
        Subject.AnimatableData.self == EmptyAnimatableData.self ? nil : Interpolator<Subject>(onStep: onStep)
    }
    return (value as? any Animatable).flatMap { make($0) }
}

@MainActor
private final class Interpolator<Subject: Animatable>: ValueInterpolator {
    private let onStep: () -> Void
    private var isRetargeting: Bool = false
    private lazy var data: AnimatedValue<Subject.AnimatableData> = AnimatedValue { [weak self] _ in
        if let self, !isRetargeting { onStep() }
    }

    init(onStep: @escaping () -> Void) {
        self.onStep = onStep
    }

    func presented<Value>(_ value: Value, animation: Animation?) -> Value {
        guard var subject = value as? Subject else { return value }
        isRetargeting = true
        data.set(subject.animatableData, animation: animation)
        isRetargeting = false
        subject.animatableData = data.current
        return subject as? Value ?? value
    }
}
