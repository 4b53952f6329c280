import SwiftSyntax

/// Rewrites the syntax that only Apple's platforms accept. Every line keeps its number.
final class Translator: SyntaxVisitor {
    private struct Replacement {
        /// In UTF-8 bytes.
        let range: Range<Int>
        let text: String
    }

    /// Attributes that speak only to the Objective-C runtime or to Interface Builder.
    private static let objectiveCAttributes: Set<String> = [
        "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBInspectable", "IBDesignable", "IBSegueAction",
    ]
    /// The conditions whose answer on Linux differs from the iOS simulator's. The frameworks have their real
    /// names, so `canImport(UIKit)` needs no help.
    private static let conditions: [String: Bool] = [
        "os(iOS)": true, "os(Linux)": false, "targetEnvironment(simulator)": true,
        "canImport(FoundationNetworking)": false,
    ]
    /// Optional methods whose mere presence changes what UIKit does. With no runtime to ask, UIKit calls a marker,
    /// which is added beside the method.
    private static let markers: [String: String] = [
        "tableView(_:commit:forRowAt:)": "_tableViewCommitsEdits", "tableView(_:moveRowAt:to:)": "_tableViewMovesRows",
        "collectionView(_:moveItemAt:to:)": "_collectionViewMovesItems",
    ]
    private static let triggers: [String] = [
        "@objc", "@nonobjc", "@IB", "@UIApplicationMain", "#selector", "#if", "tableView", "moveItemAt",
    ]

    private var replacements: [Replacement] = []

    /// The file's text as the compiler should see it, or nil if it needs no change.
    static func translate(_ file: SourceFile) -> String? {
        guard file.mentions(triggers) else { return nil }
        let translator: Translator = Translator(viewMode: .sourceAccurate)
        translator.walk(file.parse())
        guard !translator.replacements.isEmpty else { return nil }
        var bytes: [UInt8] = Array(file.text.utf8)
        for replacement in translator.replacements.reversed() {
            let lineBreaks: [UInt8] = bytes[replacement.range].filter { $0 == UInt8(ascii: "\n") }
            // Padding keeps the columns of what follows, wherever the new text is the shorter.
            let padding: Int = max(0, replacement.range.count - replacement.text.utf8.count - lineBreaks.count)
            let filler: [UInt8] = Array(repeating: UInt8(ascii: " "), count: padding) + lineBreaks
            bytes.replaceSubrange(replacement.range, with: Array(replacement.text.utf8) + filler)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
        let name: String = node.attributeName.trimmedDescription
        if name == "UIApplicationMain" { return replace(node, with: "@main") }
        return Self.objectiveCAttributes.contains(name) ? replace(node, with: "") : .visitChildren
    }

    override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
        guard let selector = SelectorExpression(node) else { return .visitChildren }
        return replace(node, with: selector.translation)
    }

    override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
        guard Self.isInCompilationCondition(Syntax(node)) else { return .visitChildren }
        let condition: String = node.tokens(viewMode: .sourceAccurate).map(\.text).joined()
        guard let answer = Self.conditions[condition] else { return .skipChildren }
        return replace(node, with: String(answer))
    }

    override func visitPost(_ node: FunctionDeclSyntax) {
        let labels: String = node.signature.parameterClause.parameters.map { $0.firstName.text + ":" }.joined()
        guard node.body != nil, let marker = Self.markers["\(node.name.text)(\(labels))"] else { return }
        let modifiers: String = node.modifiers.map { $0.trimmedDescription + " " }.joined()
        let end: Int = node.endPositionBeforeTrailingTrivia.utf8Offset
        replacements.append(Replacement(range: end..<end, text: "; \(modifiers)func \(marker)() -> Bool { true }"))
    }

    private static func isInCompilationCondition(_ node: Syntax) -> Bool {
        guard let parent = node.parent, !parent.is(CodeBlockItemSyntax.self) else { return false }
        if let clause = parent.as(IfConfigClauseSyntax.self) { return clause.condition?.id == node.id }
        return isInCompilationCondition(parent)
    }

    private func replace(_ node: some SyntaxProtocol, with text: String) -> SyntaxVisitorContinueKind {
        let start: Int = node.positionAfterSkippingLeadingTrivia.utf8Offset
        replacements.append(Replacement(range: start..<node.endPositionBeforeTrailingTrivia.utf8Offset, text: text))
        return .skipChildren
    }
}
