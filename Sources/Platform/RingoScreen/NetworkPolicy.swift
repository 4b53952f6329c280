/// Which servers an app may reach.
package enum NetworkPolicy: String, Codable, Sendable, CaseIterable {
    case off, loopback, on
}
