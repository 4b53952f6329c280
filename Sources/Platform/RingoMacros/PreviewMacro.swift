import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Turns `#Preview` into a type that conforms to `PreviewRegistry`.
///
/// The conformance is the record: the linker keeps it, and UIKit finds it at run time. The arguments go unchanged to
/// an initialiser of `Preview`, so overloading tells a SwiftUI view from a UIKit one.
enum PreviewMacro: DeclarationMacro {
    static var formatMode: FormatMode { .disabled }

    static func expansion(
        of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
    ) throws -> [DeclSyntax] {
        guard let place = context.location(of: node, at: .afterLeadingTrivia, filePathMode: .filePath) else {
            throw MacroError("'#Preview' must be written in a source file")
        }
        let closure = node.trailingClosure?.trimmedDescription ?? ""
        return [
            """
            struct \(context.makeUniqueName("Preview")): UIKit.PreviewRegistry {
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
}
