import UIKit

// swift-format-ignore: AlwaysUseLowerCamelCase
public let WKErrorDomain: String = "WKErrorDomain"

/// A failure of the web engine, or of a script.
public struct WKError: CustomNSError, LocalizedError {
    public enum Code: Int, Sendable {
        case unknown = 1
        case webContentProcessTerminated, webViewInvalidated, javaScriptExceptionOccurred
        case javaScriptResultTypeIsUnsupported
    }

    public static var errorDomain: String { WKErrorDomain }
    public static var unknown: Code { .unknown }
    public static var webContentProcessTerminated: Code { .webContentProcessTerminated }
    public static var javaScriptExceptionOccurred: Code { .javaScriptExceptionOccurred }
    public static var javaScriptResultTypeIsUnsupported: Code { .javaScriptResultTypeIsUnsupported }

    public let code: Code
    let message: String

    public var errorCode: Int { code.rawValue }
    public var errorDescription: String? { message }

    public var errorUserInfo: [String: Any] {
        var details: [String: Any] = [NSLocalizedDescriptionKey: message]
        if code == .javaScriptExceptionOccurred { details["WKJavaScriptExceptionMessage"] = message }
        return details
    }
}
