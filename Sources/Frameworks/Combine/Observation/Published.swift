import Foundation

/// A property of a class that publishes each new value just before it takes it.
@propertyWrapper
public struct Published<Value> {
    /// The property's values, starting with the present one.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let storage: Storage

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
            storage.subject.subscribe(subscriber)
        }
    }

    fileprivate final class Storage {
        /// Runs ahead of `value` during a change: subscribers see the new value while the property has the old.
        let subject: CurrentValueSubject<Value, Never>
        weak var owner: AnyObject?
        var feeds: [AnyCancellable] = []
        private let lock: NSLock = NSLock()
        private var stored: Value

        init(_ value: Value) {
            stored = value
            subject = CurrentValueSubject(value)
        }

        var value: Value { lock.withLock { stored } }

        func set(_ newValue: Value, in owner: AnyObject?) {
            if let owner { ChangePublishers.shared.existingPublisher(for: owner)?.send() }
            subject.send(newValue)
            _ = lock.withLock { exchange(&stored, with: newValue) }
        }
    }

    private let storage: Storage

    public init(wrappedValue: Value) {
        storage = Storage(wrappedValue)
    }

    public init(initialValue: Value) {
        storage = Storage(initialValue)
    }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { storage.value }
        set { storage.set(newValue, in: nil) }
    }

    /// Settable only so that it can be passed to `assign(to:)`: a property keeps its own publisher.
    public var projectedValue: Publisher {
        mutating get { Publisher(storage: storage) }
        set { precondition(newValue.storage === storage, "A @Published property cannot take another's publisher.") }
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage keyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Value {
        get { owner[keyPath: keyPath].storage.value }
        set { owner[keyPath: keyPath].storage.set(newValue, in: owner) }
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, projected _: ReferenceWritableKeyPath<Owner, Publisher>,
        storage keyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Publisher {
        get {
            let storage = owner[keyPath: keyPath].storage
            storage.owner = owner
            return Publisher(storage: storage)
        }
        set { owner[keyPath: keyPath].projectedValue = newValue }
    }
}

extension Publisher where Failure == Never {
    /// Feeds a `@Published` property for as long as it exists.
    public func assign(to published: inout Published<Output>.Publisher) {
        let storage = published.storage
        let feed = sink { [weak storage] in storage?.set($0, in: storage?.owner) }
        storage.feeds.append(feed)
    }
}
