/// Names a value in the environment.
public protocol EnvironmentKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// The values that flow down from each view to those inside it.
public struct EnvironmentValues {
    /// Never changed once shared, so that an unchanged environment is recognised by its address.
    private final class Storage {
        var values: [ObjectIdentifier: Any]

        init(_ values: [ObjectIdentifier: Any]) {
            self.values = values
        }
    }

    private var storage: Storage?

    public init() {}

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get {
            let stored: Key.Value? = value(for: ObjectIdentifier(key))
            if let stored { return stored }
            return Key.defaultValue
        }
        set { setValue(Key.Value?.some(newValue), for: ObjectIdentifier(key)) }
    }

    public subscript<Object: AnyObject & Observable>(objectType: Object.Type) -> Object? {
        get { self[object: ObjectKey<Object>()] }
        set { self[object: ObjectKey<Object>()] = newValue }
    }

    subscript<Object: AnyObject>(object key: ObjectKey<Object>) -> Object? {
        get { value(for: ObjectIdentifier(Object.self)) }
        set { setValue(newValue, for: ObjectIdentifier(Object.self)) }
    }

    /// A value of Ringo's own, kept under its type.
    subscript<Value>(type: TypeKey<Value>) -> Value? {
        get { value(for: ObjectIdentifier(TypeKey<Value>.self)) }
        set { setValue(newValue, for: ObjectIdentifier(TypeKey<Value>.self)) }
    }

    func isIdentical(to other: EnvironmentValues) -> Bool {
        storage === other.storage
    }

    private func value<Value>(for key: ObjectIdentifier) -> Value? {
        guard let entry = storage?.values[key] else { return nil }
        return (entry as? Entry<Value>)?.value
    }

    private mutating func setValue<Value>(_ value: Value?, for key: ObjectIdentifier) {
        if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage?.values ?? [:]) }
        storage?.values[key] = value.map(Entry.init)
    }

    /// Holding the value in a class makes the cast quick, and keeps a stored nil apart from a missing value.
    private final class Entry<Value> {
        let value: Value

        init(_ value: Value) {
            self.value = value
        }
    }
}

/// Stands for a class in a key path, where the type itself cannot.
struct ObjectKey<Object: AnyObject>: Hashable {}

struct TypeKey<Value>: Hashable {}

/// Reads a value from the view's environment.
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
    private enum Source {
        case keyPath(KeyPath<EnvironmentValues, Value>)
        /// A class that must be in the environment.
        case object(KeyPath<EnvironmentValues, Value?>)
    }

    private let source: Source
    private var installedValue: Value?

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        source = .keyPath(keyPath)
    }

    public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
        source = .object(\.[object: ObjectKey<Value>()])
    }

    public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
        source = .keyPath(\.[object: ObjectKey<Object>()])
    }

    public var wrappedValue: Value {
        guard let value = installedValue ?? read(from: EnvironmentValues()) else {
            stop("No \(Value.self) is in the environment. Add environment(_:) to a view above this one.")
        }
        return value
    }

    private func read(from environment: EnvironmentValues) -> Value? {
        switch source {
        case .keyPath(let keyPath): .some(environment[keyPath: keyPath])
        case .object(let keyPath): environment[keyPath: keyPath]
        }
    }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

extension Environment: InstallableProperty, ChangeComparable {
    @MainActor
    mutating func install(in slot: PropertySlot) {
        installedValue = read(from: slot.environment)
        slot.isOutdated = { [self] environment in
            switch (installedValue, read(from: environment)) {
            case (.some(let old), .some(let new)): !ValueComparison.areEqual(old, new)
            case (nil, nil): false
            default: true
            }
        }
    }

    func isUnchanged(from other: Self) -> Bool {
        switch (source, other.source) {
        case (.keyPath(let first), .keyPath(let second)): first == second
        case (.object, .object): true
        default: false
        }
    }
}
