import QuartzCore

/// Follows a scroll view without taking its delegate, which belongs to the app.
@MainActor package protocol ScrollObserver: AnyObject {
    /// The offset, the adjusted inset or the content size changed.
    func scrollPositionDidChange(in scrollView: UIScrollView)
    /// Where content that is heading for `proposed` should come to rest.
    func restingOffset(for proposed: CGPoint, in scrollView: UIScrollView) -> CGPoint
    /// The finger lifted, leaving the offset changing by `velocity` points a second.
    func dragDidEnd(in scrollView: UIScrollView, velocity: CGPoint)
}

extension ScrollObserver {
    package func restingOffset(for proposed: CGPoint, in scrollView: UIScrollView) -> CGPoint { proposed }
    package func dragDidEnd(in scrollView: UIScrollView, velocity: CGPoint) {}
}

/// The observers of one scroll view, held weakly.
@MainActor struct ScrollObserverList {
    private struct Entry {
        weak var observer: (any ScrollObserver)?
    }

    private var entries: [Entry] = []

    var all: [any ScrollObserver] { entries.compactMap(\.observer) }

    mutating func add(_ observer: any ScrollObserver) {
        remove(observer)
        entries.append(Entry(observer: observer))
    }

    mutating func remove(_ observer: any ScrollObserver) {
        entries.removeAll { $0.observer == nil || $0.observer === observer }
    }
}

extension UIScrollView {
    package func addScrollObserver(_ observer: any ScrollObserver) {
        observers.add(observer)
    }

    package func removeScrollObserver(_ observer: any ScrollObserver) {
        observers.remove(observer)
    }
}
