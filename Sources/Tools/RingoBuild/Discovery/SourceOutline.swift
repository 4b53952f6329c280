import SwiftSyntax

/// What a file contributes to its app: an entry point, previews, or tests.
struct SourceOutline {
    /// The name of the type marked as the entry point.
    private(set) var entryType: String?
    private(set) var hasPreviews: Bool = false
    private var imports: Set<String> = []

    init(_ file: SourceFile) {
        guard file.mentions(["@main", "@UIApplicationMain", "Preview", "XCTest", "Testing"]) else { return }
        read(file.parse().statements)
    }

    var isTest: Bool {
        !imports.isDisjoint(with: ["XCTest", "Testing"])
    }

    private mutating func read(_ statements: CodeBlockItemListSyntax) {
        for item in statements.map(\.item) {
            if let declaration = item.as(ImportDeclSyntax.self) {
                imports.formUnion(declaration.path.prefix(1).map(\.name.text))
            } else if let conditional = item.as(IfConfigDeclSyntax.self) {
                for clause in conditional.clauses {
                    if case .statements(let statements) = clause.elements { read(statements) }
                }
            } else if let macro = item.asProtocol((any FreestandingMacroExpansionSyntax).self) {
                hasPreviews = hasPreviews || macro.macroName.text == "Preview"
            } else if let type = item.asProtocol((any DeclGroupSyntax).self) {
                read(type)
            }
        }
    }

    private mutating func read(_ type: any DeclGroupSyntax) {
        let inherited: [String] = type.inheritanceClause?.inheritedTypes.map(\.type.trimmedDescription) ?? []
        hasPreviews = hasPreviews || inherited.contains("PreviewProvider")
        let isEntry: Bool = type.attributes.contains { element in
            let name: String? = element.as(AttributeSyntax.self)?.attributeName.trimmedDescription
            return name == "main" || name == "UIApplicationMain"
        }
        if isEntry { entryType = Syntax(type).asProtocol((any NamedDeclSyntax).self)?.name.text }
    }
}
