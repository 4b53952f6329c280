import SwiftUI
import WebKit

@main struct ReaderApp: App {
    var body: some Scene {
        WindowGroup { Article() }
    }
}

struct Article: UIViewRepresentable {
    final class Coordinator: NSObject, WKNavigationDelegate {
        func webView(
            _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
            decisionHandler: @escaping (WKNavigationActionPolicy) -> Void
        ) {
            guard navigationAction.navigationType == .linkActivated else { return decisionHandler(.allow) }
            decisionHandler(.cancel)
            webView.evaluateJavaScript("document.body.style.background = '#00f'; document.body.innerText = 'Refused'")
        }

        func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) {
            print("loaded in process \(getpid()).")
        }
    }

    func makeCoordinator() -> Coordinator {
        Coordinator()
    }

    func makeUIView(context: Context) -> WKWebView {
        let webView = WKWebView()
        webView.navigationDelegate = context.coordinator
        webView.loadHTMLString(
            "<body style='background:#f00'><a href='about:blank?next' style='display:block;height:600px'>Next</a>",
            baseURL: nil)
        return webView
    }

    func updateUIView(_ webView: WKWebView, context: Context) {}
}
