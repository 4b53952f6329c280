import Foundation
import RingoScreen

/// What a command asks of an app. Each request gets one reply.
package enum Request: Codable, Sendable, Equatable {
    case perform(Step)
    case capture
    case screenshot
    case effects
    case previews
    /// Asks only for a sign of life.
    case ping
}

/// An app's answer to a request.
package struct Reply: Codable, Sendable, Equatable {
    package enum Outcome: Codable, Sendable, Equatable {
        case done
        case failed(StepFailure)
        case screen(Screen)
        case picture(png: Data)
        case effects([Effect])
        case previews([PreviewSummary])
    }

    package let outcome: Outcome
    /// All the API that the app has used so far and that did not act.
    package let unsupported: [String]

    package init(_ outcome: Outcome, unsupported: [String]) {
        self.outcome = outcome
        self.unsupported = unsupported
    }
}

/// How a preview is known outside the app.
package struct PreviewSummary: Codable, Sendable, Equatable {
    /// The name its author gave it, or else that of its file or type.
    package let name: String

    package init(name: String) {
        self.name = name
    }
}
