import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns `#Preview` into a type that conforms to `PreviewRegistry`.
///
/// The conformance is the record, which UIKit finds at run time; the `@used` anchor keeps an optimised build from
/// dropping it. The arguments go to an initialiser of `Preview`, so overloading tells a SwiftUI view from a UIKit one.
enum PreviewMacro: DeclarationMacro {
    static var formatMode: FormatMode { .disabled }

    static func expansion(
        of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        guard let place = context.location(of: node, at: .afterLeadingTrivia, filePathMode: .filePath) else {
            throw MacroError("'#Preview' must be written in a source file")
        }
        let name = context.makeUniqueName("Preview")
        let closure = node.trailingClosure.map { hoistingState(in: $0).trimmedDescription } ?? ""
        return [
            """
            struct \(name): UIKit.PreviewRegistry {
            @used nonisolated static let _anchor: @Sendable () -> Any.Type = { \(name).self }
            static var fileID: String { \(place.file) }
            static var line: Int { \(place.line) }
            static var column: Int { \(place.column) }
            @MainActor static func makePreview() throws -> UIKit.Preview {
            #sourceLocation(file: \(place.file), line: \(place.line))
            return UIKit.Preview(\(node.arguments)) \(raw: closure)
            #sourceLocation()
            }
            }
            """
        ]
    }

    /// State works only in a view, so a body with `@Previewable` variables becomes a view that has them as properties.
    private static func hoistingState(in closure: ClosureExprSyntax) -> ExprSyntax {
        var properties: [String] = []
        var body: String = ""
        for statement in closure.statements {
            guard var variable = statement.item.as(VariableDeclSyntax.self),
                variable.attributes.contains(where: isPreviewable)
            else {
                body += statement.description
                continue
            }
            variable.attributes = variable.attributes.filter { !isPreviewable($0) }
            properties.append(variable.trimmedDescription)
        }
        guard !properties.isEmpty else { return ExprSyntax(closure) }
        return """
            { struct _PreviewBody: SwiftUI.View {
            \(raw: properties.joined(separator: "\n"))
            var body: some SwiftUI.View { \(raw: body) } }
            return _PreviewBody() }
            """
    }

    private static func isPreviewable(_ attribute: AttributeListSyntax.Element) -> Bool {
        attribute.as(AttributeSyntax.self)?.attributeName.trimmedDescription == "Previewable"
    }
}

/// Only marks a variable for `PreviewMacro`, and so adds nothing itself.
enum PreviewableMacro: PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        []
    }
}
