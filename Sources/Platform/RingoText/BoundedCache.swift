/// A cache that holds at most twice `capacity` values, and drops those not used for longest.
///
/// It keeps two generations: when the newer is full the older is dropped whole, so a use costs one or two look-ups.
package struct BoundedCache<Key: Hashable, Value> {
    private let capacity: Int
    private var newer: [Key: Value] = [:]
    private var older: [Key: Value] = [:]

    package init(capacity: Int) {
        self.capacity = capacity
    }

    package var count: Int { newer.count + older.count }

    package mutating func value(for key: Key, make: () -> Value) -> Value {
        if let value = newer[key] { return value }
        let value = older.removeValue(forKey: key) ?? make()
        if newer.count >= capacity {
            older = newer
            newer = [:]
        }
        newer[key] = value
        return value
    }
}
