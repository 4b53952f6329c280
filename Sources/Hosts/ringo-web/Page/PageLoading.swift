import CWebKitGTK
import RingoRuntime
import RingoWebChannel

/// Starts a page's loads, reports how they go, and holds them while the app decides whether to allow them.
@MainActor final class PageLoading {
    private static let causes: [UInt32: NavigationCause] = [
        WEBKIT_NAVIGATION_TYPE_LINK_CLICKED.rawValue: .link, WEBKIT_NAVIGATION_TYPE_FORM_SUBMITTED.rawValue: .form,
        WEBKIT_NAVIGATION_TYPE_BACK_FORWARD.rawValue: .history, WEBKIT_NAVIGATION_TYPE_RELOAD.rawValue: .reload,
        WEBKIT_NAVIGATION_TYPE_FORM_RESUBMITTED.rawValue: .formAgain,
    ]

    private let view: WebView?
    private let network: NetworkAccess
    private let send: @MainActor (PageEvent) -> Void
    private var reported: PageState = PageState()
    private var decisions: [Int: UnsafeMutablePointer<WebKitPolicyDecision>] = [:]
    private var lastRequest: Int = 0
    private var resources: Set<UnsafeMutableRawPointer?> = []
    /// WebKit goes on to say that a failed load has finished.
    private var hasFailed: Bool = false

    init(view: WebView?, network: NetworkAccess, send: @escaping @MainActor (PageEvent) -> Void) {
        self.view = view
        self.network = network
        self.send = send
        for property in ["title", "uri", "estimated-load-progress", "is-loading"] {
            GLib.connect(view, "notify::" + property) { [weak self] _ in self?.reportState() }
        }
        GLib.connect(webkit_web_view_get_back_forward_list(view), "changed") { [weak self] _ in self?.reportState() }
        GLib.connect(view, "load-changed") { [weak self] in self?.loadDidChange(WebKitLoadEvent($0.enumeration(0))) }
        GLib.connect(view, "load-failed") { [weak self] in
            self?.loadDidFail(at: URL(borrowing: $0.object(1)), error: $0.object(2))
        }
        GLib.connect(view, "decide-policy") { [weak self] in
            self?.ask($0.object(0), type: WebKitPolicyDecisionType($0.enumeration(1)))
        }
        GLib.connect(view, "resource-load-started") { [weak self] in self?.follow(resource: $0.pointer(0)) }
        GLib.connect(view, "web-process-terminated") { [weak self] _ in
            self?.resources = []
            self?.reportState()
            send(.processEnded)
        }
    }

    func load(_ url: URL, headers: [String: String]) {
        let request: UnsafeMutablePointer<WebKitURIRequest>? = webkit_uri_request_new(url.absoluteString)
        if let fields = webkit_uri_request_get_http_headers(request) {
            for (name, value) in headers {
                soup_message_headers_replace(fields, name, value)
            }
        }
        webkit_web_view_load_request(view, request)
        g_object_unref(request)
    }

    func load(_ data: Data, type: String, encoding: String, base: URL?) {
        let address: String = base?.absoluteString ?? "about:blank"
        guard !data.isEmpty else { return webkit_web_view_load_html(view, "", address) }
        let bytes: OpaquePointer? = g_bytes_new(Array(data), gsize(data.count))
        webkit_web_view_load_bytes(view, bytes, type, encoding, address)
        g_bytes_unref(bytes)
    }

    func decide(_ request: Int, allows: Bool) {
        guard let decision = decisions.removeValue(forKey: request) else { return }
        if allows {
            webkit_policy_decision_use(decision)
        } else {
            webkit_policy_decision_ignore(decision)
        }
        g_object_unref(decision)
    }

    func reportState() {
        var state: PageState = PageState()
        state.url = URL(borrowing: webkit_web_view_get_uri(view))
        state.title = String(borrowing: webkit_web_view_get_title(view)) ?? ""
        state.progress = webkit_web_view_get_estimated_load_progress(view)
        state.isLoading = webkit_web_view_is_loading(view) != 0
        state.isFetching = !resources.isEmpty
        state.canGoBack = webkit_web_view_can_go_back(view) != 0
        state.canGoForward = webkit_web_view_can_go_forward(view) != 0
        if state != reported { send(.state(state)) }
        reported = state
    }

    private func follow(resource: UnsafeMutableRawPointer?) {
        resources.insert(resource)
        reportState()
        GLib.connect(resource, "finished") { [weak self] _ in
            self?.resources.remove(resource)
            self?.reportState()
        }
    }

    private func loadDidChange(_ event: WebKitLoadEvent) {
        if event == WEBKIT_LOAD_COMMITTED { resources = [] }
        reportState()
        switch event {
        case WEBKIT_LOAD_STARTED: send(.started)
        case WEBKIT_LOAD_REDIRECTED: send(.redirected)
        case WEBKIT_LOAD_COMMITTED: send(.committed)
        default: if !hasFailed { send(.finished) }
        }
        hasFailed = false
    }

    private func loadDidFail(at url: URL?, error: UnsafeMutablePointer<GError>?) {
        guard let error else { return }
        hasFailed = true
        reportState()
        send(.failed(LoadFailure(error.pointee, url: url, network: network)))
    }

    private func ask(_ decision: UnsafeMutablePointer<WebKitPolicyDecision>?, type: WebKitPolicyDecisionType) {
        lastRequest += 1
        let question: PageEvent? =
            type == WEBKIT_POLICY_DECISION_TYPE_RESPONSE
            ? question(about: cast(decision))
            : question(about: cast(decision), opensWindow: type == WEBKIT_POLICY_DECISION_TYPE_NEW_WINDOW_ACTION)
        guard let question else { return webkit_policy_decision_ignore(decision) }
        decisions[lastRequest] = cast(g_object_ref(decision))
        send(question)
    }

    private func question(
        about decision: UnsafeMutablePointer<WebKitNavigationPolicyDecision>?, opensWindow: Bool
    ) -> PageEvent? {
        let action: OpaquePointer? = webkit_navigation_policy_decision_get_navigation_action(decision)
        let request: UnsafeMutablePointer<WebKitURIRequest>? = webkit_navigation_action_get_request(action)
        guard let url = URL(borrowing: webkit_uri_request_get_uri(request)) else { return nil }
        return .askToNavigate(
            request: lastRequest, url: url,
            method: String(borrowing: webkit_uri_request_get_http_method(request)) ?? "GET",
            cause: Self.causes[webkit_navigation_action_get_navigation_type(action).rawValue] ?? .other,
            opensWindow: opensWindow)
    }

    private func question(about decision: UnsafeMutablePointer<WebKitResponsePolicyDecision>?) -> PageEvent? {
        let source: UnsafeMutablePointer<WebKitURIResponse>? = webkit_response_policy_decision_get_response(decision)
        guard let url = URL(borrowing: webkit_uri_response_get_uri(source)) else { return nil }
        var response: PageResponse = PageResponse(url: url)
        response.status = Int(webkit_uri_response_get_status_code(source))
        response.type = String(borrowing: webkit_uri_response_get_mime_type(source))
        response.length = Int(truncatingIfNeeded: webkit_uri_response_get_content_length(source))
        response.canShow = webkit_response_policy_decision_is_mime_type_supported(decision) != 0
        response.isForMainFrame = webkit_response_policy_decision_is_main_frame_main_resource(decision) != 0
        if let fields = webkit_uri_response_get_http_headers(source) {
            var iterator: SoupMessageHeadersIter = SoupMessageHeadersIter()
            var name: UnsafePointer<CChar>?
            var value: UnsafePointer<CChar>?
            soup_message_headers_iter_init(&iterator, fields)
            while soup_message_headers_iter_next(&iterator, &name, &value) != 0 {
                response.headers[String(borrowing: name) ?? ""] = String(borrowing: value)
            }
        }
        return .askToShow(request: lastRequest, response)
    }
}

extension URL {
    fileprivate init?(borrowing text: UnsafePointer<CChar>?) {
        guard let string = String(borrowing: text) else { return nil }
        self.init(string: string)
    }
}
