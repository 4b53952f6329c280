import Foundation

/// An object that announces each change just before it happens.
public protocol ObservableObject: AnyObject {
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    /// Fires before any `@Published` property of the object changes, whichever class in its ancestry declares it.
    public var objectWillChange: ObservableObjectPublisher { ChangePublishers.shared.publisher(for: self) }
}

/// The publisher that an observable object has unless it declares its own.
public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

    public init() {}

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
        subject.subscribe(subscriber)
    }

    public func send() {
        subject.send()
    }
}

/// Gives objects their `objectWillChange`, which a protocol cannot store in them.
///
/// A table beside the objects needs no reflection, and serves those with no `@Published` property too. Entries of dead
/// objects are swept whenever it doubles, so it stays in proportion to the live ones.
final class ChangePublishers: @unchecked Sendable {
    private struct Entry {
        weak var object: AnyObject?
        let publisher: ObservableObjectPublisher
    }

    static let shared: ChangePublishers = ChangePublishers()
    private static let smallestSweep: Int = 64

    /// Recursive, because dropping an entry can run the app's deinitialisers.
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var entries: [ObjectIdentifier: Entry] = [:]
    private var nextSweep: Int = smallestSweep

    func existingPublisher(for object: AnyObject) -> ObservableObjectPublisher? {
        // An entry with no object belongs to an earlier one at the same address.
        lock.withLock { entries[ObjectIdentifier(object)].flatMap { $0.object == nil ? nil : $0.publisher } }
    }

    func publisher(for object: AnyObject) -> ObservableObjectPublisher {
        lock.withLock {
            if let publisher = existingPublisher(for: object) { return publisher }
            if entries.count >= nextSweep { sweep() }
            let entry = Entry(object: object, publisher: ObservableObjectPublisher())
            let stale = entries.updateValue(entry, forKey: ObjectIdentifier(object))
            return withExtendedLifetime(stale) { entry.publisher }
        }
    }

    private func sweep() {
        let before = entries
        withExtendedLifetime(before) { entries = before.filter { $0.value.object != nil } }
        nextSweep = max(Self.smallestSweep, entries.count * 2)
    }
}
