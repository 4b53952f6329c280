import QuartzCore

/// The line at which typing appears.
final class CaretView: UIView {
    /// Measured on iOS 18.
    static let width: CGFloat = 2
    static let blinkInterval: TimeInterval = 0.5

    /// Only someone watching a window sees it blink, so that every screenshot shows it.
    var blinks: Bool = System.host.isLive
    private var nextBlink: ScheduledAction?

    /// Shows the caret afresh at `rect`, or with nil hides it.
    func show(at rect: CGRect?) {
        guard rect != (isHidden ? nil : frame) else { return }
        nextBlink?.cancel()
        isHidden = rect == nil
        guard let rect else { return }
        UIView.performWithoutAnimation {
            frame = rect
            layer.cornerRadius = Self.width / 2
            backgroundColor = .tintColor
        }
        blink(on: true)
    }

    /// It wakes twice a second and not on every frame, and never holds up settling.
    private func blink(on isOn: Bool) {
        UIView.performWithoutAnimation { alpha = isOn ? 1 : 0 }
        guard blinks else { return }
        nextBlink = AppClock.schedule(after: Self.blinkInterval) { [weak self] in self?.blink(on: !isOn) }
    }
}
