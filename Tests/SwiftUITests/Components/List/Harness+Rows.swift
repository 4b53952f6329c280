import SwiftUI
import TestSupport
import Testing

extension Harness {
    var rows: [String] { elements(.cell).compactMap(\.label) }
    var selectedRows: [String] { elements(.cell).filter { $0.traits.contains(.selected) }.compactMap(\.label) }

    /// Drags a row sideways, slowly. A negative distance goes to the left.
    func slide(_ row: String, by distance: CGFloat) throws {
        let start = CGPoint(x: distance < 0 ? 360 : 30, y: try frame(row).midY)
        drag(from: start, to: CGPoint(x: start.x + distance, y: start.y), seconds: 1)
    }

    /// Drags by an exact distance, after the ten points that start a pan, and lets go at rest.
    func pan(from start: CGPoint = CGPoint(x: 200, y: 450), x: CGFloat = 0, y: CGFloat = 0) {
        func slack(_ distance: CGFloat) -> CGFloat { distance == 0 ? 0 : distance < 0 ? -10 : 10 }
        touchDown(at: start)
        touchMove(to: CGPoint(x: start.x + x + slack(x), y: start.y + y + slack(y)), seconds: 0.3)
        wait(0.3)
        touchUp()
        settle()
    }
}
