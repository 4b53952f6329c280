import UIKit

/// The settings that a web view takes as it is made.
@preconcurrency @MainActor open class WKWebViewConfiguration: NSObject {
    open var userContentController: WKUserContentController = WKUserContentController()
    open var defaultWebpagePreferences: WKWebpagePreferences! = WKWebpagePreferences()
    /// The last part of the user agent.
    open var applicationNameForUserAgent: String? = "Mobile/15E148"

    /// Video never leaves its page.
    open var allowsInlineMediaPlayback: Bool = true {
        didSet {
            if !allowsInlineMediaPlayback { Unsupported.warn("WKWebViewConfiguration.allowsInlineMediaPlayback") }
        }
    }

    public override init() {
        super.init()
    }

    /// A copy that shares the content controller, through which scripts can still be added.
    func snapshot() -> WKWebViewConfiguration {
        let copy = WKWebViewConfiguration()
        copy.userContentController = userContentController
        copy.defaultWebpagePreferences.allowsContentJavaScript = runsScripts
        copy.applicationNameForUserAgent = applicationNameForUserAgent
        copy.allowsInlineMediaPlayback = allowsInlineMediaPlayback
        return copy
    }

    var runsScripts: Bool { defaultWebpagePreferences?.allowsContentJavaScript ?? true }

    /// What sites recognise as the device's web view.
    var userAgent: String {
        let isPad = System.configuration.device.idiom == .pad
        let platform = isPad ? "iPad; CPU OS 17_0" : "iPhone; CPU iPhone OS 17_0"
        let engine = "Mozilla/5.0 (\(platform) like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
        return applicationNameForUserAgent.map { "\(engine) \($0)" } ?? engine
    }
}

/// How pages are to be loaded.
@preconcurrency @MainActor open class WKWebpagePreferences: NSObject {
    /// Whether a page's own scripts run. The app's always do.
    open var allowsContentJavaScript: Bool = true

    public override init() {
        super.init()
    }
}
