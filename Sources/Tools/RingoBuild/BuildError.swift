/// Why an app cannot be found or built, in words for its author.
package struct BuildError: Error, CustomStringConvertible {
    package let description: String
    /// What the compiler said, if it ran.
    package let diagnostics: String

    init(_ description: String, diagnostics: String = "") {
        self.description = description
        self.diagnostics = diagnostics
    }
}
