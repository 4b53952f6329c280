import Foundation
import RingoScreen

/// What the window tells the app.
package enum WindowEvent: Codable, Sendable, Equatable {
    /// The window has this many pixels to a point. The app sends no frame before it knows.
    case scale(CGFloat)
    case input(Input)
    /// The last frame is on screen, so the app may write the next.
    case frameShown
}

/// What the app tells the window.
package enum WindowCommand: Codable, Sendable, Equatable {
    case show(Frame)
    case setTitle(String)
    case perform(Effect)
}

/// A picture that is waiting in the frame buffer.
package struct Frame: Codable, Sendable, Equatable {
    /// In pixels.
    package let width: Int
    package let height: Int
    /// Pixels to a point.
    package let scale: CGFloat
    /// The pixels that differ from the frame before.
    package let damage: [CGRect]

    package init(width: Int, height: Int, scale: CGFloat, damage: [CGRect]) {
        self.width = width
        self.height = height
        self.scale = scale
        self.damage = damage
    }
}
