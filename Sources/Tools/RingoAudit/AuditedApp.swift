import Foundation
@_exported import RingoRules

/// A running app, as the explorer needs it.
package protocol AuditedApp {
    func capture() throws -> Screen

    /// Throws a `StepFailure` if the step cannot be done, and an ``AppBreakdown`` if the app does not survive it.
    func perform(_ step: Step) throws

    /// A PNG.
    func screenshot() throws -> Data

    func terminate()
}

/// The error of an app that has crashed or hung.
package protocol AppBreakdown: Error {
    /// What happened, in one line.
    var summary: String { get }
    var location: SourceLocation? { get }
}
