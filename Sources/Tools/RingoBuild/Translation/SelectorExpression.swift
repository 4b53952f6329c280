import SwiftSyntax

/// A `#selector(...)`, and the `Selector` holding an unapplied method that stands in for it.
struct SelectorExpression {
    private let method: DeclReferenceExprSyntax
    /// An expression for the type that has the method.
    private let owner: String
    /// The ` as (Type) -> (Argument) -> Void` that picks one of several overloads, or nothing.
    private let coercion: String

    /// Nil for another macro, and for selectors of getters and setters, which the compiler then reports.
    init?(_ macro: MacroExpansionExprSyntax) {
        guard macro.macroName.text == "selector", macro.arguments.count == 1,
            let argument = macro.arguments.first, argument.label == nil
        else { return nil }
        let parts: [ExprSyntax] =
            argument.expression.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? [argument.expression]
        let access: MemberAccessExprSyntax? = parts[0].as(MemberAccessExprSyntax.self)
        guard let method = access?.declName ?? parts[0].as(DeclReferenceExprSyntax.self) else { return nil }
        self.method = method

        let base: String = access?.base.map(Self.oneLine) ?? "self"
        let lastName: Substring = base.split(separator: ".").last ?? ""
        let isType: Bool = lastName.first?.isUppercase == true
        if isType {
            owner = base
        } else if ["self", "self?", "self!"].contains(base) {
            owner = Self.enclosingType(of: Syntax(macro))
        } else {
            owner = "type(of: \(base))"
        }
        let type: String? = parts.count == 3 ? Self.oneLine(parts[2]) : nil
        coercion = type.map { isType ? " as \($0)" : " as (_) -> \($0)" } ?? ""
    }

    /// The name leaves out argument labels, so that `tap` and `tap(_:)` give equal selectors.
    var translation: String {
        "Selector(_name: \"\(method.baseName.text)\", _method: \(owner).\(Self.oneLine(method))\(coercion))"
    }

    private static func oneLine(_ node: some SyntaxProtocol) -> String {
        node.trimmedDescription.split(whereSeparator: \.isNewline).joined(separator: " ")
    }

    /// By name, because `Self` is not allowed in the initial value of a class's property.
    private static func enclosingType(of node: Syntax) -> String {
        guard let parent = node.parent else { return "Self" }
        if let declaration = parent.as(ClassDeclSyntax.self) { return declaration.name.text }
        if let declaration = parent.as(ExtensionDeclSyntax.self) { return oneLine(declaration.extendedType) }
        return enclosingType(of: parent)
    }
}
