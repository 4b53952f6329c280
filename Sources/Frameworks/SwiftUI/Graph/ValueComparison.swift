/// A type that knows better than its fields whether a view that holds it has changed.
protocol ChangeComparable {
    func isUnchanged(from other: Self) -> Bool
}

private protocol OptionalType {
    static var wrappedType: Any.Type { get }
}

extension Optional: OptionalType {
    fileprivate static var wrappedType: Any.Type { Wrapped.self }
}

/// Decides whether two values of any type are the same, so that a body need not run again.
///
/// Values are compared by `==` where they have it, otherwise field by field, and as a last resort by their bytes. The
/// answer may wrongly be "different", as it is for most closures, but never wrongly "the same".
@MainActor
enum ValueComparison {
    private typealias Comparator = (UnsafeRawPointer, UnsafeRawPointer) -> Bool

    private static var comparators: [ObjectIdentifier: Comparator] = [:]

    static func areEqual<Value>(_ first: Value, _ second: Value) -> Bool {
        let compare = comparator(for: Value.self)
        return withUnsafePointer(to: first) { first in
            withUnsafePointer(to: second) { second in compare(first, second) }
        }
    }

    private static func comparator(for type: Any.Type) -> Comparator {
        if let comparator = comparators[ObjectIdentifier(type)] { return comparator }
        let comparator = makeComparator(for: type)
        comparators[ObjectIdentifier(type)] = comparator
        return comparator
    }

    private static func makeComparator(for type: Any.Type) -> Comparator {
        if let type = type as? any ChangeComparable.Type { return byChange(type) }
        // Two objects that are equal are still two objects, and the view must hold the new one.
        // A weak field has the type of an optional object but not its layout, so it must not be read as one.
        if ((type as? any OptionalType.Type)?.wrappedType ?? type) is AnyClass { return byBytes(type) }
        if let type = type as? any Equatable.Type { return byEquality(type) }
        let fields = StoredField.all(of: type)
        guard !fields.isEmpty else { return byBytes(type) }
        let parts = fields.map { (offset: $0.offset, compare: comparator(for: $0.type)) }
        return { first, second in
            parts.allSatisfy { $0.compare(first + $0.offset, second + $0.offset) }
        }
    }

    private static func byChange<Value: ChangeComparable>(_ type: Value.Type) -> Comparator {
        { $0.assumingMemoryBound(to: type).pointee.isUnchanged(from: $1.assumingMemoryBound(to: type).pointee) }
    }

    private static func byEquality<Value: Equatable>(_ type: Value.Type) -> Comparator {
        { $0.assumingMemoryBound(to: type).pointee == $1.assumingMemoryBound(to: type).pointee }
    }

    private static func byBytes(_ type: Any.Type) -> Comparator {
        func size<Value>(of type: Value.Type) -> Int { MemoryLayout<Value>.size }
        let count = _openExistential(type, do: size)
        return { memcmp($0, $1, count) == 0 }
    }
}
