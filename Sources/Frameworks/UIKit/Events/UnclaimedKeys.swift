import QuartzCore

extension UIApplication: KeyReceiving {
    /// A key that no responder wanted goes to the bars, and then to whatever scrolls in the middle of the window.
    package func receiveKey(_ key: Key) -> Bool {
        guard let window = UIScreen.main.keyWindow else { return false }
        if BarKeyFocus.receive(key, in: window) { return true }
        let middle = window.hitTest(CGPoint(x: window.bounds.midX, y: window.bounds.midY), with: nil)
        return middle?.selfAndAncestors.contains { ($0 as? UIScrollView)?.receiveKey(key) == true } ?? false
    }
}
