extension String {
    /// A key to look up in a table of strings, with the values to put into what is found.
    public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
        public struct StringInterpolation: StringInterpolationProtocol, Sendable {
            fileprivate var value: LocalizationValue = LocalizationValue("")

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ literal: String) {
                value.literals[value.literals.count - 1] += literal
            }

            public mutating func appendInterpolation(_ string: some StringProtocol) {
                append(String(string), specifier: "%@")
            }

            public mutating func appendInterpolation(_ number: some BinaryInteger) {
                append(String(number), specifier: "%lld")
            }

            public mutating func appendInterpolation(_ number: some BinaryFloatingPoint) {
                appendInterpolation(Double(number), specifier: "%lf")
            }

            public mutating func appendInterpolation(_ number: some CVarArg, specifier: String) {
                append(String(format: specifier, number), specifier: specifier)
            }

            private mutating func append(_ text: String, specifier: String) {
                value.arguments.append(text)
                value.specifiers.append(specifier)
                value.literals.append("")
            }
        }

        /// The text before, between and after the arguments.
        private var literals: [String]
        private var specifiers: [String] = []
        private var arguments: [String] = []

        public init(_ value: String) {
            literals = [value]
        }

        public init(stringLiteral value: String) {
            self.init(value)
        }

        public init(stringInterpolation: StringInterpolation) {
            self = stringInterpolation.value
        }

        fileprivate var key: String {
            guard !arguments.isEmpty else { return literals.joined() }
            return zip(literals, specifiers + [""]).map { $0.replacing("%", with: "%%") + $1 }.joined()
        }

        /// Puts the arguments in place of the specifiers of `format`, which may number them to change their order.
        fileprivate func filling(_ format: String) -> String {
            guard !arguments.isEmpty else { return format }
            var unnumbered = arguments.makeIterator()
            return format.replacing(/%%|%(?:(\d+)\$)?[-+0#]*\d*(?:\.\d+)?[lhqz]*[@diufegxX]/) { match in
                guard match.0 != "%%" else { return "%" }
                guard let number = match.1.flatMap({ Int($0) }) else { return unnumbered.next() ?? "" }
                return arguments.indices.contains(number - 1) ? arguments[number - 1] : ""
            }
        }
    }

    /// Looks `keyAndValue` up in the bundle's strings, and uses it as it is if there is no translation.
    public init(
        localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        self = keyAndValue.filling((bundle ?? .main).localizedString(forKey: keyAndValue.key, value: nil, table: table))
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        comment: StaticString? = nil
    ) {
        let format = (bundle ?? .main).localizedString(forKey: "\(key)", value: defaultValue.key, table: table)
        self = defaultValue.filling(format)
    }
}
