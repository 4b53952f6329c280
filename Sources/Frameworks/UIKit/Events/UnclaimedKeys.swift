import QuartzCore

extension UIApplication: KeyReceiving {
    /// A key that no responder wanted goes to the buttons, and then to whatever scrolls in the middle of the window.
    package func receiveKey(_ key: Key) -> Bool {
        guard let window = UIScreen.main.keyWindow else { return false }
        if KeyFocus.receive(key, in: window) { return true }
        let middle = window.hitTest(CGPoint(x: window.bounds.midX, y: window.bounds.midY), with: nil)
        let scrollers = middle?.selfAndAncestors.filter { $0 is UIScrollView || $0 is CurlingPages } ?? []
        return scrollers.contains { ($0 as? any KeyReceiving)?.receiveKey(key) == true }
    }
}
