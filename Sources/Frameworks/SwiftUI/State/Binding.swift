/// Read and write access to a value that is kept elsewhere.
@propertyWrapper
@dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
    public var transaction: Transaction = Transaction()

    /// Where the value is kept, if that place tracks its own readers.
    private let source: BindingSource?
    private let read: () -> Value
    private let write: (Value) -> Void

    init(source: BindingSource?, get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.source = source
        read = get
        write = set
    }

    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.init(source: nil, get: get, set: set)
    }

    public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
        self.init(source: nil, get: get, set: { set($0, Transaction.current) })
    }

    public init(projectedValue: Binding<Value>) {
        self = projectedValue
    }

    /// A binding to the value inside an optional, or nil if there is none.
    public init?(_ base: Binding<Value?>) {
        guard let lastValue = base.wrappedValue else { return nil }
        self.init(get: { base.wrappedValue ?? lastValue }, set: { base.wrappedValue = $0 })
    }

    /// A binding that makes a value optional, and ignores nil.
    public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
        self.init(get: { base.wrappedValue }, set: { if let value = $0 { base.wrappedValue = value } })
    }

    public static func constant(_ value: Value) -> Binding<Value> {
        Binding(get: { value }, set: { _ in })
    }

    public var wrappedValue: Value {
        get { read() }
        nonmutating set {
            if transaction.animation == nil {
                write(newValue)
            } else {
                withTransaction(transaction) { write(newValue) }
            }
        }
    }

    public var projectedValue: Binding<Value> { self }

    public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
        Binding<Subject>(
            source: source?.appending(keyPath), get: { wrappedValue[keyPath: keyPath] },
            set: { wrappedValue[keyPath: keyPath] = $0 })
    }

    public func animation(_ animation: Animation? = .default) -> Binding<Value> {
        transaction(Transaction(animation: animation))
    }

    public func transaction(_ transaction: Transaction) -> Binding<Value> {
        var copy = self
        copy.transaction = transaction
        return copy
    }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: ChangeComparable {
    func isUnchanged(from other: Self) -> Bool {
        source != nil && source == other.source && transaction.animation == other.transaction.animation
    }
}

extension Binding: Identifiable where Value: Identifiable {
    public var id: Value.ID { wrappedValue.id }
}

extension Binding where Value: MutableCollection {
    /// A binding to one element. A row may still read it just after the element has gone, and then gets `lastValue`.
    func element(at index: Value.Index, lastValue: Value.Element) -> Binding<Value.Element> {
        func contains(_ collection: Value) -> Bool { index >= collection.startIndex && index < collection.endIndex }
        return Binding<Value.Element>(
            get: {
                let collection = wrappedValue
                return contains(collection) ? collection[index] : lastValue
            }, set: { if contains(wrappedValue) { wrappedValue[index] = $0 } })
    }
}

/// Names the place that a binding leads to. Two bindings with the same source are interchangeable.
struct BindingSource: Equatable {
    let root: ObjectIdentifier
    var path: [AnyKeyPath] = []

    func appending(_ keyPath: AnyKeyPath) -> BindingSource {
        BindingSource(root: root, path: path + [keyPath])
    }
}

/// Makes bindings to the properties of an observable object.
@propertyWrapper
@dynamicMemberLookup
public struct Bindable<Value: AnyObject & Observable> {
    public var wrappedValue: Value

    public var projectedValue: Bindable<Value> { self }

    public init(wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }

    public init(_ wrappedValue: Value) {
        self.wrappedValue = wrappedValue
    }

    public init(projectedValue: Bindable<Value>) {
        self = projectedValue
    }

    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Subject>) -> Binding<Subject> {
        let object = wrappedValue
        return Binding(
            source: BindingSource(root: ObjectIdentifier(object), path: [keyPath]), get: { object[keyPath: keyPath] },
            set: { object[keyPath: keyPath] = $0 })
    }
}
