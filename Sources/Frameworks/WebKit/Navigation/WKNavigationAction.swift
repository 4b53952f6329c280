import RingoWebChannel
import UIKit

/// Identifies one load, from its start to its end.
@preconcurrency @MainActor open class WKNavigation: NSObject {}

public enum WKNavigationType: Int, Sendable {
    case linkActivated, formSubmitted, backForward, reload, formResubmitted
    case other = -1

    init(_ cause: NavigationCause) {
        self =
            switch cause {
            case .link: .linkActivated
            case .form: .formSubmitted
            case .history: .backForward
            case .reload: .reload
            case .formAgain: .formResubmitted
            case .other: .other
            }
    }
}

public enum WKNavigationActionPolicy: Int, Sendable {
    case cancel, allow
}

public enum WKNavigationResponsePolicy: Int, Sendable {
    case cancel, allow
}

/// A frame of a page.
@preconcurrency @MainActor open class WKFrameInfo: NSObject {
    /// WebKitGTK does not say which frame is about to navigate.
    open var isMainFrame: Bool {
        Unsupported.warn("WKFrameInfo.isMainFrame")
        return true
    }
}

/// A load that is about to begin.
@preconcurrency @MainActor open class WKNavigationAction: NSObject {
    public let request: URLRequest
    public let navigationType: WKNavigationType
    /// Nil if the page asks for a new window.
    public let targetFrame: WKFrameInfo?

    init(url: URL, method: String, cause: NavigationCause, opensWindow: Bool) {
        var request = URLRequest(url: url)
        request.httpMethod = method
        self.request = request
        navigationType = WKNavigationType(cause)
        targetFrame = opensWindow ? nil : WKFrameInfo()
    }
}

/// An answer that is about to be shown.
@preconcurrency @MainActor open class WKNavigationResponse: NSObject {
    public let response: URLResponse
    public let isForMainFrame: Bool
    public let canShowMIMEType: Bool

    init(_ source: PageResponse) {
        let served = HTTPURLResponse(
            url: source.url, statusCode: source.status, httpVersion: nil, headerFields: source.headers)
        let local = URLResponse(
            url: source.url, mimeType: source.type, expectedContentLength: source.length, textEncodingName: nil)
        response = source.status == 0 ? local : served ?? local
        isForMainFrame = source.isForMainFrame
        canShowMIMEType = source.canShow
    }
}
