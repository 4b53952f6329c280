internal import CGTK
import Foundation
import RingoScreen

/// Turns the mouse into a finger, and its wheel into scrolling.
struct PointerTranslator {
    /// Points of content for each notch of the wheel: about a row of a table.
    private static let wheelStep: CGFloat = 48
    static let events: [GdkEventMask] = [
        GDK_BUTTON_PRESS_MASK, GDK_BUTTON_RELEASE_MASK, GDK_POINTER_MOTION_MASK, GDK_LEAVE_NOTIFY_MASK, GDK_SCROLL_MASK,
        GDK_SMOOTH_SCROLL_MASK,
    ]

    /// Where the finger is, while it is down.
    private var finger: CGPoint?

    /// What an event means to the app, if anything. `zoom` is the window's units to a point.
    mutating func input(for event: UnsafeMutablePointer<GdkEvent>, zoom: CGFloat) -> Input? {
        var x: Double = 0
        var y: Double = 0
        gdk_event_get_coords(event, &x, &y)
        let location: CGPoint = CGPoint(x: x / zoom, y: y / zoom)
        switch gdk_event_get_event_type(event) {
        case GDK_BUTTON_PRESS where event.pointee.button.button == GDK_BUTTON_PRIMARY && finger == nil:
            return touch(.began, at: location)
        case GDK_MOTION_NOTIFY where finger != nil:
            return touch(.moved, at: location)
        case GDK_MOTION_NOTIFY:
            return .hover(at: location)
        case GDK_LEAVE_NOTIFY:
            return .hover(at: nil)
        case GDK_BUTTON_RELEASE where event.pointee.button.button == GDK_BUTTON_PRIMARY && finger != nil:
            return touch(.ended, at: location)
        case GDK_GRAB_BROKEN:
            return finger.map { touch(.cancelled, at: $0) }
        case GDK_SCROLL:
            let notches: CGSize = Self.notches(of: event.pointee.scroll)
            let delta: CGSize = CGSize(width: notches.width * Self.wheelStep, height: notches.height * Self.wheelStep)
            return .wheel(at: location, delta: delta)
        default:
            return nil
        }
    }

    private mutating func touch(_ phase: TouchInput.Phase, at location: CGPoint) -> Input {
        finger = phase == .began || phase == .moved ? location : nil
        return .touch(TouchInput(phase: phase, location: location, isPointer: true))
    }

    /// Positive towards the end of the content.
    private static func notches(of event: GdkEventScroll) -> CGSize {
        switch event.direction {
        case GDK_SCROLL_UP: CGSize(width: 0, height: -1)
        case GDK_SCROLL_DOWN: CGSize(width: 0, height: 1)
        case GDK_SCROLL_LEFT: CGSize(width: -1, height: 0)
        case GDK_SCROLL_RIGHT: CGSize(width: 1, height: 0)
        default: CGSize(width: event.delta_x, height: event.delta_y)
        }
    }
}
