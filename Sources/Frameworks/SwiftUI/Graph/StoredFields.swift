@_spi(Reflection) import Swift

/// A stored property of a structure, as the runtime's metadata describes it.
struct StoredField {
    let offset: Int
    let type: Any.Type

    /// The fields of a structure or tuple. Any other type has none.
    static func all(of type: Any.Type) -> [StoredField] {
        // The runtime says what kind a field is, but not a type on its own.
        func isStructure<Value>(_ type: Value.Type) -> Bool {
            _forEachField(of: Holder<Value>.self) { _, _, _, kind in kind == .struct || kind == .tuple }
        }
        guard _openExistential(type, do: isStructure) else { return [] }
        var fields: [StoredField] = []
        _forEachField(of: type) { _, offset, type, _ in
            fields.append(StoredField(offset: offset, type: type))
            return true
        }
        return fields
    }

    private struct Holder<Value> {
        let value: Value
    }
}
