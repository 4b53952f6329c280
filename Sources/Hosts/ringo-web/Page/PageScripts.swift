import CWebKitGTK
import RingoRuntime
import RingoWebChannel

/// Runs the app's scripts in a page, and Ringo's own in a world that the page cannot see.
@MainActor final class PageScripts {
    private static let world: String = "ringo"

    private let view: WebView?
    private let manager: UnsafeMutablePointer<WebKitUserContentManager>?
    private let send: @MainActor (PageEvent) -> Void
    private var handlers: Set<String> = []
    private var completions: [Int: @MainActor () -> Void] = [:]
    private var lastCall: Int = 0
    /// How far the page is scrolled.
    private(set) var position: CGPoint = .zero

    init(view: WebView?, send: @escaping @MainActor (PageEvent) -> Void) {
        self.view = view
        self.send = send
        manager = webkit_web_view_get_user_content_manager(view)
        let script: OpaquePointer? = webkit_user_script_new_for_world(
            LayoutScript.source, WEBKIT_USER_CONTENT_INJECT_TOP_FRAME, WEBKIT_USER_SCRIPT_INJECT_AT_DOCUMENT_START,
            Self.world, nil, nil)
        webkit_user_content_manager_add_script(manager, script)
        webkit_user_script_unref(script)
        let sheet: OpaquePointer? = webkit_user_style_sheet_new(
            LayoutScript.style, WEBKIT_USER_CONTENT_INJECT_ALL_FRAMES, WEBKIT_USER_STYLE_LEVEL_USER, nil, nil)
        webkit_user_content_manager_add_style_sheet(manager, sheet)
        webkit_user_style_sheet_unref(sheet)
        webkit_user_content_manager_register_script_message_handler_in_world(manager, LayoutScript.handler, Self.world)
        listen(to: LayoutScript.handler) { [weak self] in self?.receive(layout: $0) }
        // A script that is waiting when its document goes never returns.
        GLib.connect(view, "load-changed") { [weak self] in
            guard $0.enumeration(0) == WEBKIT_LOAD_COMMITTED.rawValue else { return }
            self?.position = .zero
            self?.completeAll()
        }
    }

    func add(_ source: String, atStart: Bool, mainFrameOnly: Bool) {
        let script: OpaquePointer? = webkit_user_script_new(
            source, mainFrameOnly ? WEBKIT_USER_CONTENT_INJECT_TOP_FRAME : WEBKIT_USER_CONTENT_INJECT_ALL_FRAMES,
            atStart ? WEBKIT_USER_SCRIPT_INJECT_AT_DOCUMENT_START : WEBKIT_USER_SCRIPT_INJECT_AT_DOCUMENT_END, nil, nil)
        webkit_user_content_manager_add_script(manager, script)
        webkit_user_script_unref(script)
    }

    func addHandler(named name: String) {
        webkit_user_content_manager_register_script_message_handler(manager, name)
        guard handlers.insert(name).inserted else { return }
        listen(to: name) { [send] in send(.message(handler: name, value: $0)) }
    }

    func removeHandler(named name: String) {
        webkit_user_content_manager_unregister_script_message_handler(manager, name)
    }

    func evaluate(_ script: String, request: Int) {
        GLib.call {
            webkit_web_view_evaluate_javascript(view, script, -1, nil, nil, nil, $0, $1)
        } finish: { [view, send] result in
            var error: UnsafeMutablePointer<GError>?
            defer { g_clear_error(&error) }
            guard let value = webkit_web_view_evaluate_javascript_finish(view, result, &error) else {
                let message: String = String(borrowing: error?.pointee.message) ?? ""
                let isException: Bool = error?.pointee.code == Int32(WEBKIT_JAVASCRIPT_ERROR_SCRIPT_FAILED.rawValue)
                return send(.evaluationFailed(request: request, message: message, isException: isException))
            }
            send(.evaluated(request: request, value: Self.json(of: value)))
            g_object_unref(value)
        }
    }

    /// Runs the body of an asynchronous function. The completion is called once, however it ends.
    func runPrivately(_ body: String, completion: @escaping @MainActor () -> Void) {
        lastCall += 1
        completions[lastCall] = completion
        GLib.call {
            webkit_web_view_call_async_javascript_function(view, body, -1, nil, Self.world, nil, nil, $0, $1)
        } finish: { [weak self, lastCall] _ in
            self?.completions.removeValue(forKey: lastCall)?()
        }
    }

    private static func json(of value: UnsafeMutablePointer<JSCValue>?) -> String? {
        jsc_value_is_undefined(value) != 0 ? nil : String(freeing: jsc_value_to_json(value, 0))
    }

    private func completeAll() {
        for call in completions.keys.sorted() {
            completions.removeValue(forKey: call)?()
        }
    }

    private func listen(to name: String, _ body: @escaping @MainActor (String?) -> Void) {
        GLib.connect(manager, "script-message-received::" + name) {
            body(Self.json(of: webkit_javascript_result_get_js_value(OpaquePointer($0.pointer(0)))))
        }
    }

    private func receive(layout json: String?) {
        guard let json, let layout = try? JSONDecoder().decode(PageLayout.self, from: Data(json.utf8)) else { return }
        position = layout.position
        send(.layout(layout))
    }
}
