extension AttributeScopes {
    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }

    /// The attributes of an `AttributedString` that `Text` draws.
    public struct SwiftUIAttributes: AttributeScope {
        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let kern: KerningAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute

        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.BackgroundColor"
        }

        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kern"
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }
    }
}

extension AttributeDynamicLookup {
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension Text {
    /// A line under or through text.
    public struct LineStyle: Hashable, Sendable {
        public static let single: LineStyle = LineStyle()

        fileprivate let color: Color?

        public init(color: Color? = nil) {
            self.color = color
        }
    }

    @_disfavoredOverload
    public init(_ attributedContent: AttributedString) {
        let parts = attributedContent.runs.map { run in
            var part = Text(verbatim: String(attributedContent[run.range].characters))
            part.style = TextRunStyle(run.attributes)
            return part
        }
        self.init(contents: .joined(parts))
    }
}

extension TextRunStyle {
    /// The look that Markdown's marks give.
    init(intent: InlinePresentationIntent, link: URL?) {
        self.init()
        if intent.contains(.stronglyEmphasized) { isBold = true }
        if intent.contains(.emphasized) { isItalic = true }
        if intent.contains(.code) { design = .monospaced }
        if intent.contains(.strikethrough) { strikethrough = Line(isActive: true, color: nil) }
        if link != nil { paint = StyleValue(TintShapeStyle()) }
        self.link = link
    }

    fileprivate init(_ attributes: AttributeContainer) {
        typealias Scope = AttributeScopes.SwiftUIAttributes
        self.init(intent: attributes.inlinePresentationIntent ?? [], link: attributes.link)
        font = attributes[Scope.FontAttribute.self]
        background = attributes[Scope.BackgroundColorAttribute.self]
        kerning = attributes[Scope.KerningAttribute.self]
        baselineOffset = attributes[Scope.BaselineOffsetAttribute.self]
        if let color = attributes[Scope.ForegroundColorAttribute.self] { paint = StyleValue(color) }
        if let line = attributes[Scope.UnderlineStyleAttribute.self] {
            underline = Line(isActive: true, color: line.color)
        }
        if let line = attributes[Scope.StrikethroughStyleAttribute.self] {
            strikethrough = Line(isActive: true, color: line.color)
        }
    }
}
