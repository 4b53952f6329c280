import Synchronization

extension NotificationCenter {
    /// The center does not keep `observer` alive, and forgets it once it is gone.
    public func addObserver(
        _ observer: Any, selector aSelector: Selector, name aName: Notification.Name?, object anObject: Any?
    ) {
        SelectorObservation.remove { $0.observer == nil }
        let observation = SelectorObservation(center: self, observer: observer, name: aName, object: anObject)
        observation.token = addObserver(forName: aName, object: anObject, queue: nil) { notification in
            if let observer = observation.observer {
                aSelector.send(to: observer, with: notification)
            }
        }
        SelectorObservation.all.withLock { $0.append(observation) }
    }

    // These two take the place of Foundation's, which know only of the tokens of block-based observers.

    public func removeObserver(_ observer: AnyObject) {
        removeObserver(observer, name: nil, object: nil)
    }

    public func removeObserver(_ observer: AnyObject, name aName: Notification.Name?, object anObject: Any?) {
        removeObserver(observer as Any, name: aName, object: anObject)
        let sender = anObject.map { ObjectIdentifier($0 as AnyObject) }
        SelectorObservation.remove { observation in
            observation.center === self && observation.identity == ObjectIdentifier(observer)
                && (aName == nil || aName == observation.name) && (sender == nil || sender == observation.sender)
        }
    }
}

/// Ties an observer with a selector to the block-based observer that serves it.
private final class SelectorObservation: @unchecked Sendable {
    static let all: Mutex<[SelectorObservation]> = Mutex([])

    weak var center: NotificationCenter?
    weak var observer: AnyObject?
    /// Still names the observer while it is being deinitialised.
    let identity: ObjectIdentifier
    let name: Notification.Name?
    let sender: ObjectIdentifier?
    var token: Any?

    init(center: NotificationCenter, observer: Any, name: Notification.Name?, object: Any?) {
        self.center = center
        self.observer = observer as AnyObject
        self.identity = ObjectIdentifier(observer as AnyObject)
        self.name = name
        self.sender = object.map { ObjectIdentifier($0 as AnyObject) }
    }

    static func remove(where matches: (SelectorObservation) -> Bool) {
        let removed = all.withLock { $0 }.filter(matches)
        all.withLock { $0.removeAll { observation in removed.contains { $0 === observation } } }
        for observation in removed {
            if let token = observation.token.take() {
                observation.center?.removeObserver(token)
            }
        }
    }
}
