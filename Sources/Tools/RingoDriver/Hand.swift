import UIKit

/// Makes touches as a person would, taking their time on the virtual clock.
@MainActor package final class Hand {
    // Seconds. A press outlasts a long-press recognizer's half second; two taps fall within a double tap's interval.
    private static let tapDuration: TimeInterval = 0.06
    private static let pressDuration: TimeInterval = 0.8
    private static let doubleTapGap: TimeInterval = 0.1
    /// Touches further apart than this, in seconds or in points, are not taken for a double tap.
    private static let separateTapGap: TimeInterval = 0.4
    private static let separateTapDistance: CGFloat = 50
    /// A finger that rests this long has no speed left when it lifts.
    private static let restDuration: TimeInterval = 0.2

    private var locations: [Int: CGPoint] = [:]
    private var lastLift: (point: CGPoint, time: TimeInterval)?

    // MARK: Single events

    package func touchDown(at point: CGPoint, finger: Int = 0) {
        send(.began, at: point, finger: finger)
    }

    package func touchMove(to point: CGPoint, finger: Int = 0) {
        send(.moved, at: point, finger: finger)
    }

    package func touchUp(finger: Int = 0) {
        guard let point = locations[finger] else { return }
        send(.ended, at: point, finger: finger)
        locations[finger] = nil
        lastLift = (point, AppClock.now)
    }

    /// Moves fingers that are down, at a steady speed and once a frame, each to the point at its index.
    package func slide(to ends: [CGPoint], over duration: TimeInterval) {
        let starts = ends.indices.map { locations[$0] ?? ends[$0] }
        let count = max(1, Int((duration / MainLoop.frameInterval).rounded()))
        for frame in 1...count {
            MainLoop.advance(by: duration / Double(count))
            let progress = CGFloat(frame) / CGFloat(count)
            for (finger, (start, end)) in zip(starts, ends).enumerated() {
                let x = start.x + (end.x - start.x) * progress
                touchMove(to: CGPoint(x: x, y: start.y + (end.y - start.y) * progress), finger: finger)
            }
        }
    }

    // MARK: Gestures

    func tap(at point: CGPoint) {
        pauseAfterLastTouch(near: point)
        touch(point, for: Self.tapDuration)
    }

    func doubleTap(at point: CGPoint) {
        tap(at: point)
        MainLoop.advance(by: Self.doubleTapGap)
        touch(point, for: Self.tapDuration)
    }

    func press(at point: CGPoint) {
        pauseAfterLastTouch(near: point)
        touch(point, for: Self.pressDuration)
    }

    /// Drags one finger for each start. Unless they `rest` first, they lift while still moving.
    func drag(from starts: [CGPoint], to ends: [CGPoint], over duration: TimeInterval, rest: Bool = false) {
        for (finger, start) in starts.enumerated() {
            touchDown(at: start, finger: finger)
        }
        slide(to: ends, over: duration)
        if rest {
            MainLoop.advance(by: Self.restDuration)
        }
        for finger in starts.indices {
            touchUp(finger: finger)
        }
    }

    private func touch(_ point: CGPoint, for duration: TimeInterval) {
        touchDown(at: point)
        MainLoop.advance(by: duration)
        touchUp()
    }

    private func pauseAfterLastTouch(near point: CGPoint) {
        guard let lastLift, hypot(lastLift.point.x - point.x, lastLift.point.y - point.y) < Self.separateTapDistance
        else { return }
        MainLoop.advance(by: lastLift.time + Self.separateTapGap - AppClock.now)
    }

    private func send(_ phase: TouchInput.Phase, at point: CGPoint, finger: Int) {
        locations[finger] = point
        UIApplication.shared.deliver(.touch(TouchInput(id: finger, phase: phase, location: point)))
    }
}

extension Step.Direction {
    /// The point `distance` away from `point` in this direction.
    func move(_ point: CGPoint, by distance: CGFloat) -> CGPoint {
        switch self {
        case .up: CGPoint(x: point.x, y: point.y - distance)
        case .down: CGPoint(x: point.x, y: point.y + distance)
        case .left: CGPoint(x: point.x - distance, y: point.y)
        case .right: CGPoint(x: point.x + distance, y: point.y)
        }
    }

    func extent(of frame: CGRect) -> CGFloat {
        self == .up || self == .down ? frame.height : frame.width
    }
}
