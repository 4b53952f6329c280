/// What a stretch of text is meant as, such as emphasis or code, as Markdown marks it.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
    public static let emphasized: Self = Self(rawValue: 1 << 0)
    public static let stronglyEmphasized: Self = Self(rawValue: 1 << 1)
    public static let code: Self = Self(rawValue: 1 << 2)
    public static let strikethrough: Self = Self(rawValue: 1 << 5)

    public let rawValue: UInt

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

extension AttributeScopes.FoundationAttributes {
    public enum InlinePresentationIntentAttribute: AttributedStringKey {
        public typealias Value = InlinePresentationIntent
        public static let name: String = "NSInlinePresentationIntent"
    }

    /// Only its key path is ever used, to name the attribute.
    public var inlinePresentationIntent: InlinePresentationIntentAttribute {
        stop("An attribute scope has no values to read.")
    }
}

extension AttributedString {
    public struct MarkdownParsingOptions: Sendable {
        public enum InterpretedSyntax: Sendable {
            case full, inlineOnly, inlineOnlyPreservingWhitespace
        }

        public var interpretedSyntax: InterpretedSyntax

        public init(interpretedSyntax: InterpretedSyntax = .full) {
            self.interpretedSyntax = interpretedSyntax
        }
    }

    public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil)
        throws
    {
        self.init()
        let syntax = options.interpretedSyntax
        if syntax == .full, markdown.contains(/(?m)^\s*(#+ |[-*+>] |\d+\. |```)/) {
            Unsupported.warn("Block-level Markdown")
        }
        let source =
            syntax == .inlineOnlyPreservingWhitespace
            ? markdown : markdown.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        for span in InlineMarkdown.spans(of: source) {
            var attributes = AttributeContainer()
            attributes.inlinePresentationIntent = span.intent.isEmpty ? nil : span.intent
            attributes.link = span.link.flatMap { URL(string: $0.relativeString, relativeTo: baseURL) }
            append(AttributedString(span.text, attributes: attributes))
        }
    }
}
