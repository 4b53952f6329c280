import Foundation

/// Something an app asks for that reaches outside it.
package enum Effect: Codable, Sendable, Equatable {
    case openURL(URL)
    case copy(String)
    case share([String])
}
