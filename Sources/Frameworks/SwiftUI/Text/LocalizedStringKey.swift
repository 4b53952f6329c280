/// Words that are looked up in the app's string tables, with values to put into them.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
    public struct StringInterpolation: StringInterpolationProtocol, Equatable, Sendable {
        fileprivate var key: String = ""
        fileprivate var pieces: [Text] = []
        fileprivate var arguments: [Text] = []

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) {
            key += literal
            if !literal.isEmpty { pieces.append(Text(verbatim: literal)) }
        }

        public mutating func appendInterpolation(_ string: String) {
            append(Text(verbatim: string), specifier: "%@")
        }

        public mutating func appendInterpolation(_ value: some BinaryInteger) {
            append(Text(verbatim: value.magnitude < 1000 ? String(value) : value.formatted()), specifier: "%lld")
        }

        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
            appendInterpolation(Double(value), specifier: "%lf")
        }

        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
            append(Text(verbatim: String(format: specifier, Double(value))), specifier: specifier)
        }

        public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
            append(Text(verbatim: String(format: specifier, Int(value))), specifier: specifier)
        }

        public mutating func appendInterpolation<Style: FormatStyle>(_ input: Style.FormatInput, format: Style)
        where Style.FormatOutput == String {
            appendInterpolation(format.format(input))
        }

        public mutating func appendInterpolation(_ date: Date, formatter: DateFormatter) {
            appendInterpolation(formatter.string(from: date))
        }

        public mutating func appendInterpolation(_ text: Text) {
            append(text, specifier: "%@")
        }

        public mutating func appendInterpolation(_ image: Image) {
            appendInterpolation(Text(image))
        }

        @_disfavoredOverload
        public mutating func appendInterpolation<Value>(_ value: Value) {
            appendInterpolation(String(describing: value))
        }

        private mutating func append(_ argument: Text, specifier: String) {
            key += specifier
            pieces.append(argument)
            arguments.append(argument)
        }
    }

    private var contents: StringInterpolation = StringInterpolation(literalCapacity: 0, interpolationCount: 0)

    public init(_ value: String) {
        contents.appendLiteral(value)
    }

    public init(stringLiteral value: String) {
        self.init(value)
    }

    public init(stringInterpolation: StringInterpolation) {
        contents = stringInterpolation
    }

    /// The translation, or the key's own words where there is none, with the arguments in their places.
    func pieces(table: String?, bundle: Bundle?) -> [Text] {
        let words = (bundle ?? .main).localizedString(forKey: contents.key, value: nil, table: table)
        if words.contains("**") || words.contains("](") { Unsupported.warn("Markdown in Text") }
        guard words != contents.key else { return contents.pieces }
        var (pieces, rest, next) = ([Text](), words[...], 0)
        while let match = rest.firstMatch(of: /%(?:(\d+)\$)?[\d.]*l{0,2}[@dfgiu]/) {
            let index = match.output.1.flatMap { Int($0) }.map { $0 - 1 } ?? next
            guard contents.arguments.indices.contains(index) else { break }
            pieces += [Text(rest[..<match.range.lowerBound]), contents.arguments[index]]
            (rest, next) = (rest[match.range.upperBound...], next + 1)
        }
        return pieces + [Text(rest)]
    }
}
