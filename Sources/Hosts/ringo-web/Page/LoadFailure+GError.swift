import CWebKitGTK
import RingoRuntime
import RingoWebChannel

extension LoadFailure {
    init(_ error: GError, url: URL?, network: NetworkAccess) {
        let message: String = String(borrowing: error.message) ?? ""
        let isRefused: Bool =
            url.map { ["http", "https"].contains($0.scheme) && !network.allowsServer(at: $0) } ?? false
        switch (error.domain, UInt32(clamping: error.code)) {
        case (webkit_network_error_quark(), WEBKIT_NETWORK_ERROR_CANCELLED.rawValue):
            self.init(.cancelled, message: message, url: url)
        case (webkit_policy_error_quark(), WEBKIT_POLICY_ERROR_CANNOT_SHOW_URI.rawValue):
            self.init(.unsupportedURL, message: message, url: url)
        case (webkit_policy_error_quark(), _):
            // These have the same numbers in every port of WebKit.
            self.init(domain: "WebKitErrorDomain", code: Int(error.code), message: message, url: url)
        case _ where isRefused:
            self.init(.notConnectedToInternet, message: "The Internet connection appears to be offline.", url: url)
        default:
            self.init(Self.code(for: error), message: message, url: url)
        }
    }

    private static func code(for error: GError) -> URLError.Code {
        switch (error.domain, UInt32(clamping: error.code)) {
        case (g_resolver_error_quark(), _): .cannotFindHost
        case (g_tls_error_quark(), G_TLS_ERROR_BAD_CERTIFICATE.rawValue): .serverCertificateUntrusted
        case (g_tls_error_quark(), _): .secureConnectionFailed
        case (g_io_error_quark(), G_IO_ERROR_NOT_FOUND.rawValue): .fileDoesNotExist
        case (g_io_error_quark(), G_IO_ERROR_PERMISSION_DENIED.rawValue): .noPermissionsToReadFile
        case (g_io_error_quark(), G_IO_ERROR_TIMED_OUT.rawValue): .timedOut
        case (g_io_error_quark(), G_IO_ERROR_NETWORK_UNREACHABLE.rawValue): .notConnectedToInternet
        case (g_io_error_quark(), G_IO_ERROR_CONNECTION_REFUSED.rawValue),
            (g_io_error_quark(), G_IO_ERROR_HOST_UNREACHABLE.rawValue):
            .cannotConnectToHost
        case (g_io_error_quark(), _): .networkConnectionLost
        case (soup_session_error_quark(), SOUP_SESSION_ERROR_TOO_MANY_REDIRECTS.rawValue): .httpTooManyRedirects
        default: .unknown
        }
    }
}
