import RingoWebChannel
import UIKit

/// Starts a web view's loads, and tells its delegate of them.
@MainActor final class Navigator {
    private unowned let view: WKWebView
    /// The load that the app has asked for, until it starts.
    private var requested: WKNavigation?
    private var current: WKNavigation?
    private var isCommitted: Bool = false
    /// The file or folder outside which the page may not go, if the app has named one.
    var readableFiles: URL?

    init(view: WKWebView) {
        self.view = view
    }

    private var delegate: (any WKNavigationDelegate)? { view.navigationDelegate }

    func begin(_ command: PageCommand, expecting url: URL? = nil) -> WKNavigation {
        let navigation = WKNavigation()
        requested = navigation
        if url != nil { view.page.expectLoad(of: url) }
        view.page.start(command)
        return navigation
    }

    func receive(_ event: PageEvent) {
        switch event {
        case .askToNavigate(let request, let url, let method, let cause, let opensWindow):
            decide(request, on: WKNavigationAction(url: url, method: method, cause: cause, opensWindow: opensWindow))
        case .askToShow(let request, let response):
            guard let delegate else { return view.page.send(.decide(request: request, allows: response.canShow)) }
            delegate.webView(view, decidePolicyFor: WKNavigationResponse(response)) { [weak view] policy in
                view?.page.send(.decide(request: request, allows: policy == .allow))
            }
        case .started:
            current = requested.take() ?? WKNavigation()
            isCommitted = false
            delegate?.webView(view, didStartProvisionalNavigation: current)
        case .redirected: delegate?.webView(view, didReceiveServerRedirectForProvisionalNavigation: current)
        case .committed:
            isCommitted = true
            delegate?.webView(view, didCommit: current)
        case .finished: if let navigation = current.take() { delegate?.webView(view, didFinish: navigation) }
        case .failed(let failure): fail(with: failure.error)
        case .processEnded:
            current = nil
            delegate?.webViewWebContentProcessDidTerminate(view)
        default: break
        }
    }

    private func fail(with error: any Error) {
        guard let navigation = current.take() else {
            delegate?.webView(view, didFailProvisionalNavigation: requested.take() ?? WKNavigation(), withError: error)
            return
        }
        if isCommitted {
            delegate?.webView(view, didFail: navigation, withError: error)
        } else {
            delegate?.webView(view, didFailProvisionalNavigation: navigation, withError: error)
        }
    }

    private func decide(_ request: Int, on action: WKNavigationAction) {
        let answer: @MainActor (WKNavigationActionPolicy) -> Void = { [weak view] policy in
            // There is no second window to open.
            let allows = policy == .allow && action.targetFrame != nil
            if allows { view?.content.isRestoringPosition = [.backForward, .reload].contains(action.navigationType) }
            view?.page.send(.decide(request: request, allows: allows))
        }
        if let url = action.request.url, url.isFileURL, let readableFiles, !url.isWithin(readableFiles) {
            Log.warning("a web view may not load \(url.path), which is outside \(readableFiles.path)")
            return answer(.cancel)
        }
        guard let delegate else { return answer(.allow) }
        delegate.webView(view, decidePolicyFor: action, decisionHandler: answer)
    }
}

extension LoadFailure {
    fileprivate var error: any Error {
        var details: [String: Any] = [NSLocalizedDescriptionKey: message]
        details[NSURLErrorFailingURLErrorKey] = url
        let error = NSError(domain: domain, code: code, userInfo: details)
        return domain == NSURLErrorDomain ? URLError(_nsError: error) : error
    }
}

extension URL {
    fileprivate func isWithin(_ folder: URL) -> Bool {
        resolvingSymlinksInPath().pathComponents.starts(with: folder.resolvingSymlinksInPath().pathComponents)
    }
}
