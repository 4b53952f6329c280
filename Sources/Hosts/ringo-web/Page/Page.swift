import CWebKitGTK
import RingoChannel
import RingoRuntime
import RingoWebChannel

typealias WebView = UnsafeMutablePointer<WebKitWebView>

/// One of the app's web views: WebKit's own, in a window that is never on a screen.
@MainActor final class Page {
    private let window: UnsafeMutablePointer<GtkWidget>? = gtk_offscreen_window_new()
    private let view: WebView?
    private let scale: Int
    private let send: @MainActor (PageEvent) -> Void
    private let loading: PageLoading
    private let scripts: PageScripts
    private let input: PageInput
    private var buffer: FrameBuffer?
    private var isDamaged: Bool = false

    init(
        context: UnsafeMutablePointer<WebKitWebContext>?, launch: WebLaunch, size: CGSize, runsScripts: Bool,
        send: @escaping @MainActor (PageEvent) -> Void
    ) {
        view = cast(webkit_web_view_new_with_context(context))
        // Calls that are under way when the page closes still need the view.
        g_object_ref_sink(view)
        scale = launch.scale
        self.send = send
        let settings: UnsafeMutablePointer<WebKitSettings>? = webkit_web_view_get_settings(view)
        webkit_settings_set_hardware_acceleration_policy(settings, WEBKIT_HARDWARE_ACCELERATION_POLICY_NEVER)
        webkit_settings_set_enable_javascript_markup(settings, runsScripts ? 1 : 0)
        webkit_settings_set_enable_smooth_scrolling(settings, 0)
        webkit_settings_set_enable_page_cache(settings, 0)
        webkit_settings_set_sans_serif_font_family(settings, "Inter")
        gtk_container_add(cast(window), cast(view))
        loading = PageLoading(view: view, network: launch.network, send: send)
        scripts = PageScripts(view: view, send: send)
        input = PageInput(view: view, window: window, scripts: scripts)
        resize(to: size)
        gtk_widget_show_all(window)
        input.focus()
        GLib.connect(window, "damage-event") { [weak self] _ in self?.noteDamage() }
        let dialogs: [String: String] = [
            "show-option-menu": "<select>", "run-file-chooser": "<input type=file>",
            "run-color-chooser": "<input type=color>", "print": "window.print()",
        ]
        for (signal, feature) in dialogs {
            GLib.connect(view, signal) { _ in send(.unsupported("\(feature) in a WKWebView")) }
        }
        // As on iOS for a web view with no UI delegate, a script's dialogs are dismissed unseen.
        GLib.connect(view, "script-dialog") { _ in }
        GLib.connect(view, "context-menu") { _ in }
    }

    func close() {
        // Closing alone would wait for a script that never returns.
        webkit_web_view_terminate_web_process(view)
        gtk_widget_destroy(window)
        g_object_unref(view)
    }

    func perform(_ command: PageCommand) {
        switch command {
        case .open, .close: break
        case .resize(let size): resize(to: size)
        case .setAppearance(let isDark, let background): setAppearance(isDark: isDark, background: background)
        case .setUserAgent(let agent): webkit_settings_set_user_agent(webkit_web_view_get_settings(view), agent)
        case .addScript(let source, let atStart, let mainFrameOnly):
            scripts.add(source, atStart: atStart, mainFrameOnly: mainFrameOnly)
        case .addMessageHandler(let name): scripts.addHandler(named: name)
        case .removeMessageHandler(let name): scripts.removeHandler(named: name)
        case .load(let url, let headers): loading.load(url, headers: headers)
        case .loadData(let data, let type, let encoding, let base):
            loading.load(data, type: type, encoding: encoding, base: base)
        case .reload: webkit_web_view_reload(view)
        case .stop: webkit_web_view_stop_loading(view)
        case .goBack: webkit_web_view_go_back(view)
        case .goForward: webkit_web_view_go_forward(view)
        case .decide(let request, let allows): loading.decide(request, allows: allows)
        case .evaluate(let request, let script): scripts.evaluate(script, request: request)
        case .scroll(let position): input.scroll(to: position)
        case .tap(let point): input.tap(at: point)
        case .key(let key): input.press(key)
        case .text(let text): input.type(text)
        case .endEditing: input.run("document.activeElement?.blur()")
        case .synchronize:
            input.run("await ringo.synchronize()") { [loading, send] in
                loading.reportState()
                send(.synchronized)
            }
        case .paint: paint()
        }
    }

    private func resize(to size: CGSize) {
        let width: Int32 = Int32(size.width)
        let height: Int32 = Int32(size.height)
        gtk_widget_set_size_request(cast(view), width, height)
        // GTK would lay the window out only on its next frame.
        if gtk_widget_get_visible(window) != 0 { gtk_container_check_resize(cast(window)) }
    }

    private func setAppearance(isDark: Bool, background: [Double]?) {
        GLib.setDesktopSetting("gtk-application-prefer-dark-theme", to: isDark)
        guard let background, background.count == 3 else { return }
        var color: GdkRGBA = GdkRGBA(red: background[0], green: background[1], blue: background[2], alpha: 1)
        webkit_web_view_set_background_color(view, &color)
    }

    private func noteDamage() {
        if !isDamaged { send(.damaged) }
        isDamaged = true
    }

    private func paint() {
        isDamaged = false
        let width: Int = Int(gtk_widget_get_allocated_width(cast(view))) * scale
        let height: Int = Int(gtk_widget_get_allocated_height(cast(view))) * scale
        if buffer?.width != width || buffer?.height != height {
            do {
                buffer = try FrameBuffer(descriptor: WebLaunch.frameBuffer, width: width, height: height)
            } catch {
                buffer = nil
                Log.warning("a web view cannot be drawn: \(error)")
            }
        }
        guard let buffer else { return send(.painted(width: 0, height: 0, origin: .zero)) }
        memset(buffer.pixels, 0, buffer.bytesPerRow * height)
        let surface: OpaquePointer? = cairo_image_surface_create_for_data(
            cast(buffer.pixels), CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(buffer.bytesPerRow))
        cairo_surface_set_device_scale(surface, Double(scale), Double(scale))
        let context: OpaquePointer? = cairo_create(surface)
        gtk_widget_draw(cast(view), context)
        cairo_destroy(context)
        cairo_surface_destroy(surface)
        send(.painted(width: width, height: height, origin: scripts.position))
    }
}
