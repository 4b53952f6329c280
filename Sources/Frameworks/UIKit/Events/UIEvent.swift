import QuartzCore

/// The fingers on the screen at the moment that one of them changed.
@preconcurrency @MainActor
open class UIEvent: NSObject {
    public enum EventType: Int, Sendable {
        case touches, motion, remoteControl, presses
    }

    public internal(set) var timestamp: TimeInterval = 0
    public internal(set) var allTouches: Set<UITouch>?
    public var type: EventType { .touches }

    /// The touch whose change this event reports.
    var changedTouch: UITouch?

    open func touches(for view: UIView) -> Set<UITouch>? {
        touches { $0.view === view }
    }

    open func touches(for window: UIWindow) -> Set<UITouch>? {
        touches { $0.window === window }
    }

    open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? {
        touches { gesture.trackedTouches.contains($0) }
    }

    private func touches(where isIncluded: (UITouch) -> Bool) -> Set<UITouch>? {
        guard let matches = allTouches?.filter(isIncluded), !matches.isEmpty else { return nil }
        return matches
    }
}
