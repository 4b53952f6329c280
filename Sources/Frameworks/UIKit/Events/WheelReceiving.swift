import QuartzCore

/// A view that a mouse wheel or a trackpad can scroll.
@MainActor
package protocol WheelReceiving {
    /// Returns whether the movement was used; if not, it goes to the next such view that encloses this one.
    func receiveWheel(delta: CGSize) -> Bool
}
