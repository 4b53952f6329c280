import QuartzCore

/// Works the bars by keys that nothing else wanted: a television's arrows and Menu, and Tab on any device.
@MainActor enum BarKeyFocus {
    private static weak var focused: BarControl?

    /// Returns whether the key was used.
    static func receive(_ key: Key, in window: UIWindow) -> Bool {
        let isRemote = System.configuration.device.idiom == .tv
        let controls = reachableControls(in: window)
        let current = controls.first { $0 === focused }
        switch key {
        case .return:
            current?.onPress()
            return current != nil
        case .escape where isRemote:
            let back = controls.first { $0 is BackButton }
            back?.onPress()
            return back != nil
        case .tab:
            return focus(controls.drop { $0 !== current }.dropFirst().first ?? controls.first)
        case .left, .right, .up, .down:
            guard isRemote else { return false }
            return focus(current.map { neighbor(of: $0, toward: key, among: controls) } ?? controls.first)
        default:
            return false
        }
    }

    private static func focus(_ control: BarControl?) -> Bool {
        guard let control else { return false }
        focused?.hasKeyFocus = false
        focused = control
        control.hasKeyFocus = true
        return true
    }

    /// The nearest control in the same bar for left and right, and in another bar for up and down.
    private static func neighbor(of control: BarControl, toward key: Key, among controls: [BarControl]) -> BarControl? {
        let origin = frame(of: control)
        let candidates = controls.filter { candidate in
            let frame = frame(of: candidate)
            let isLevel = frame.minY < origin.midY && frame.maxY > origin.midY
            return switch key {
            case .left: isLevel && frame.midX < origin.midX
            case .right: isLevel && frame.midX > origin.midX
            case .up: frame.maxY <= origin.midY
            default: frame.minY >= origin.midY
            }
        }
        func distance(to candidate: BarControl) -> CGFloat {
            hypot(frame(of: candidate).midX - origin.midX, frame(of: candidate).midY - origin.midY)
        }
        return candidates.min { distance(to: $0) < distance(to: $1) }
    }

    /// The controls that a finger could press, in reading order.
    private static func reachableControls(in window: UIWindow) -> [BarControl] {
        func controls(in view: UIView) -> [BarControl] {
            (view as? BarControl).map { [$0] } ?? view.subviews.flatMap(controls)
        }
        let reachable = controls(in: window).filter { control in
            let frame = frame(of: control)
            return control.isEnabled && window.hitTest(CGPoint(x: frame.midX, y: frame.midY), with: nil) === control
        }
        let forward: CGFloat = window.isBarMirrored ? -1 : 1
        return reachable.sorted {
            (frame(of: $0).minY, frame(of: $0).minX * forward) < (frame(of: $1).minY, frame(of: $1).minX * forward)
        }
    }

    private static func frame(of control: BarControl) -> CGRect {
        control.convert(control.bounds, to: nil)
    }
}
