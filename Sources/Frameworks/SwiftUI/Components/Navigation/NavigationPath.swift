/// The values of a navigation stack's screens, of any types.
public struct NavigationPath: Equatable {
    var values: [AnyHashable] = []

    public init() {}

    public init(_ elements: some Sequence<some Hashable>) {
        values = elements.map { $0 as AnyHashable }
    }

    public init(_ codable: CodableRepresentation) {
        values = codable.values
    }

    public var count: Int { values.count }
    public var isEmpty: Bool { values.isEmpty }

    /// Nil unless every value is `Codable`.
    public var codable: CodableRepresentation? {
        values.allSatisfy { $0.base is any Codable } ? CodableRepresentation(values: values) : nil
    }

    public mutating func append(_ value: some Hashable) {
        values.append(value)
    }

    public mutating func removeLast(_ k: Int = 1) {
        guard (0...count).contains(k) else { stop("Cannot remove \(k) values from a NavigationPath of \(count).") }
        values.removeLast(k)
    }
}

extension NavigationPath {
    /// A path in a form that can be saved: each value follows the name of its type. A type that is private or local
    /// has no name that outlasts the process, and cannot be saved.
    public struct CodableRepresentation: Codable, Equatable {
        fileprivate var values: [AnyHashable] = []

        fileprivate init(values: [AnyHashable]) {
            self.values = values
        }

        public init(from decoder: any Decoder) throws {
            var container = try decoder.unkeyedContainer()
            while !container.isAtEnd {
                let name = try container.decode(String.self)
                guard let type = _typeByName(name) as? any (Decodable & Hashable).Type else {
                    throw DecodingError.dataCorruptedError(
                        in: container, debugDescription: "The path has a value of the unknown type \(name).")
                }
                let value: any Hashable = try container.decode(type)
                values.append(AnyHashable(value))
            }
        }

        public func encode(to encoder: any Encoder) throws {
            var container = encoder.unkeyedContainer()
            for value in values.map(\.base) {
                guard let name = _mangledTypeName(type(of: value)), _typeByName(name) != nil,
                    let encodable = value as? any Encodable
                else {
                    let reason = "A path cannot be saved with a value of the private or local type \(type(of: value))."
                    throw EncodingError.invalidValue(
                        value, .init(codingPath: encoder.codingPath, debugDescription: reason))
                }
                try container.encode(name)
                try container.encode(encodable)
            }
        }
    }
}
