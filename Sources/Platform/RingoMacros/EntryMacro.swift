import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns `@Entry var name: Value = default` into an environment key and accessors that use it.
enum EntryMacro: AccessorMacro, PeerMacro {
    static var formatMode: FormatMode { .disabled }

    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) throws -> [AccessorDeclSyntax] {
        let entry = try Entry(declaration, in: context)
        return ["get { self[\(entry.key).self] }", "set { self[\(entry.key).self] = newValue }"]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        // The accessor expansion reports a misuse; once is enough.
        guard let entry = try? Entry(declaration, in: context) else { return [] }
        let defaultValue: DeclSyntax =
            if let type = entry.type {
                "static var defaultValue: \(type) { \(entry.defaultValue) }"
            } else {
                "nonisolated(unsafe) static var defaultValue = \(entry.defaultValue)"
            }
        return ["private struct \(entry.key): SwiftUI.EnvironmentKey { \(defaultValue) }"]
    }
}

private struct Entry {
    let key: TokenSyntax
    let type: TypeSyntax?
    let defaultValue: ExprSyntax

    init(_ declaration: some DeclSyntaxProtocol, in context: some MacroExpansionContext) throws {
        let container = context.lexicalContext.first?.as(ExtensionDeclSyntax.self)?.extendedType
        guard container?.lastToken(viewMode: .sourceAccurate)?.text == "EnvironmentValues" else {
            throw MacroError("'@Entry' can only be used in an extension of EnvironmentValues")
        }
        guard let variable = declaration.as(VariableDeclSyntax.self),
            variable.bindingSpecifier.tokenKind == .keyword(.var), let binding = variable.bindings.first,
            let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.identifier?.name
        else { throw MacroError("'@Entry' can only be applied to a 'var' declaration") }
        key = .identifier("__Key_\(name)")
        type = binding.typeAnnotation?.type.trimmed
        if let value = binding.initializer?.value {
            defaultValue = value.trimmed
        } else if type?.is(OptionalTypeSyntax.self) == true {
            defaultValue = "nil"
        } else {
            throw MacroError("'\(name)' needs a default value, or an optional type")
        }
    }
}
