/// One value of each type, so that an extension can keep state on an object.
package struct KeyedStorage {
    private var values: [ObjectIdentifier: Any] = [:]

    package subscript<Value>(type: Value.Type) -> Value? {
        get { values[ObjectIdentifier(type)].flatMap { $0 as? Value } }
        set { values[ObjectIdentifier(type)] = newValue }
    }
}
