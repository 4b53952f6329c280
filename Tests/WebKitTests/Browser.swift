import TestSupport
import Testing

@testable import RingoRuntime
@testable import WebKit

/// A web view under a navigation bar, and a record of what its delegate hears.
@MainActor final class Browser: NSObject, WKNavigationDelegate {
    let webView: WKWebView
    let harness: Harness
    var events: [String] = []
    var errors: [any Error] = []
    var actions: [WKNavigationAction] = []
    var refusedPath: String?

    init(_ configuration: Configuration = .init(), settings: WKWebViewConfiguration = .init()) {
        let webView = WKWebView(frame: .zero, configuration: settings)
        self.webView = webView
        harness = Harness(configuration) {
            let controller = UIViewController()
            controller.view = webView
            controller.title = "Web"
            controller.navigationItem.rightBarButtonItems = [
                UIBarButtonItem(primaryAction: UIAction(title: "Forward") { _ in webView.goForward() }),
                UIBarButtonItem(primaryAction: UIAction(title: "Reload") { _ in webView.reload() }),
            ]
            controller.navigationItem.leftBarButtonItem = UIBarButtonItem(
                primaryAction: UIAction(title: "Back") { _ in webView.goBack() })
            return UINavigationController(rootViewController: controller)
        }
        super.init()
        webView.navigationDelegate = self
    }

    var errorCodes: [URLError.Code?] { errors.map { ($0 as? URLError)?.code } }

    func load(_ url: URL) {
        webView.load(URLRequest(url: url))
        harness.settle()
    }

    func show(_ body: String) {
        webView.loadHTMLString(page("Page", body), baseURL: nil)
        harness.settle()
    }

    func evaluate(_ script: String) -> Any? {
        var result: Any?
        webView.evaluateJavaScript(script) { value, error in result = value ?? error }
        harness.settle()
        return result
    }

    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationActionPolicy) -> Void
    ) {
        actions.append(navigationAction)
        decisionHandler(navigationAction.request.url?.path == refusedPath ? .cancel : .allow)
    }

    func webView(_ webView: WKWebView, decidePolicyFor navigationResponse: WKNavigationResponse) async
        -> WKNavigationResponsePolicy
    {
        (navigationResponse.response as? HTTPURLResponse)?.statusCode == 404 ? .cancel : .allow
    }

    func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!) {
        events.append("start")
    }

    func webView(_ webView: WKWebView, didReceiveServerRedirectForProvisionalNavigation navigation: WKNavigation!) {
        events.append("redirect")
    }

    func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!) {
        events.append("commit")
    }

    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) {
        events.append("finish")
    }

    func webView(_ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: Error) {
        events.append("fail")
        errors.append(error)
    }

    func webViewWebContentProcessDidTerminate(_ webView: WKWebView) {
        events.append("terminate")
    }
}

func page(_ title: String, _ body: String) -> String {
    "<!doctype html><meta charset=utf-8><title>\(title)</title><body style='margin:0;font:17px sans-serif'>\(body)"
}

/// Runs a test under a network policy, with time to spare for a busy machine.
@MainActor func withNetwork(_ policy: NetworkPolicy, fixtures: URL? = nil, _ body: () throws -> Void) rethrows {
    let earlier = NetworkAccess.current
    defer { NetworkAccess.current = earlier }
    NetworkAccess.current = NetworkAccess(policy: policy, fixtures: fixtures.map(Fixtures.init))
    WebSettling.patience = .seconds(90)
    try body()
}

extension Pixel {
    var rgb: [UInt8] { [red, green, blue] }
}
