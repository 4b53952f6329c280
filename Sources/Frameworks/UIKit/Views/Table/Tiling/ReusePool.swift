import QuartzCore

/// Views that have left the screen, kept by identifier until they are needed again.
@MainActor struct ReusePool<View: UIView> {
    /// More than a screenful for each identifier.
    private static var capacity: Int { 64 }

    var classes: [String: View.Type] = [:]
    private var spares: [String: [View]] = [:]

    mutating func register(_ viewClass: AnyClass?, for identifier: String) {
        if let viewClass, !(viewClass is View.Type) {
            stop("\(viewClass) cannot be registered for \"\(identifier)\", because it is not a \(View.self).")
        }
        classes[identifier] = viewClass as? View.Type
        spares[identifier] = nil
    }

    mutating func take(_ identifier: String) -> View? {
        spares[identifier]?.popLast()
    }

    mutating func keep(_ view: View, for identifier: String?) {
        guard let identifier, spares[identifier, default: []].count < Self.capacity else { return }
        withdraw(view, for: identifier)
        spares[identifier, default: []].append(view)
    }

    /// An app may show a view that it holds itself, without dequeuing it.
    mutating func withdraw(_ view: View, for identifier: String?) {
        guard let identifier else { return }
        spares[identifier]?.removeAll { $0 === view }
    }
}
