import QuartzCore

/// A number between 0 and 1 that a finger sets or that runs on by itself. Bars lay themselves out from it on every
/// frame, so one piece of code serves a timed transition and an interactive one.
@MainActor final class BarMotion {
    private(set) var value: CGFloat
    var onChange: () -> Void = {}
    private var ticker: FrameTicker?

    init(_ value: CGFloat) {
        self.value = value
    }

    /// Stops any run, without calling its completion.
    func set(_ newValue: CGFloat) {
        ticker?.invalidate()
        ticker = nil
        move(to: newValue)
    }

    func run(to target: CGFloat, along curve: TimingCurve, completion: @escaping () -> Void = {}) {
        ticker?.invalidate()
        let origin = value
        let start = AppClock.now
        ticker = FrameLoop.addTicker(.finite) { [self] now in
            guard now - start < curve.duration else {
                set(target)
                completion()
                return
            }
            move(to: origin + (target - origin) * CGFloat(curve.progress(at: now - start)))
        }
    }

    /// Slides a bar in, to 1, or out, to 0.
    func setVisible(_ isVisible: Bool, animated: Bool) {
        if animated {
            run(to: isVisible ? 1 : 0, along: .easeInOut(duration: UINavigationController.hideShowBarDuration))
        } else {
            set(isVisible ? 1 : 0)
        }
    }

    private func move(to newValue: CGFloat) {
        value = min(max(newValue, 0), 1)
        onChange()
    }
}
