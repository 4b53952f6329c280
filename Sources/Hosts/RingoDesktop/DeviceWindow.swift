internal import CGTK
import Foundation
import RingoChannel
import RingoScreen

/// A desktop window that shows an app's screen and sends it the mouse and the keyboard.
@MainActor package final class DeviceWindow {
    /// Room left on the monitor for the window's title bar and frame.
    private static let decorationAllowance: CGFloat = 64

    private let connection: Connection<WindowEvent, WindowCommand>
    private let window: UnsafeMutablePointer<GtkWidget>
    private let canvas: UnsafeMutablePointer<GtkWidget>
    private var pointer: PointerTranslator = PointerTranslator()
    private var picture: FramePicture?
    private var isFrameWaiting: Bool = false
    /// The window's units to a point: 1, unless the device is larger than the monitor.
    private var zoom: CGFloat = 1

    /// Opens a window for a screen of `size` points. Nil if there is no display.
    package init?(title: String, size: CGSize, socket: Descriptor) {
        guard gtk_init_check(nil, nil) != 0, let window = gtk_window_new(GTK_WINDOW_TOPLEVEL),
            let canvas = gtk_drawing_area_new()
        else { return nil }
        self.window = window
        self.canvas = canvas
        connection = Connection(socket)
        gtk_window_set_title(window.cast(), title)
        gtk_window_set_resizable(window.cast(), 0)
        gtk_container_add(window.cast(), canvas)
        gtk_widget_add_events(canvas, PointerTranslator.events.reduce(0) { $0 | Int32($1.rawValue) })
        fit(size)
        gtk_widget_show_all(window)
    }

    /// Serves the window until it is closed or the app ends.
    package func run() {
        // The user closes the window, or another program destroys it.
        for name in ["delete-event", "destroy-event"] {
            Signal.connect(window, name) { _ in
                gtk_main_quit()
                return true
            }
        }
        Signal.connect(canvas, "draw") { context in
            if let context { self.draw(in: OpaquePointer(context)) }
            return true
        }
        Signal.connect(canvas, "event") { event in
            guard let event = event?.assumingMemoryBound(to: GdkEvent.self),
                let input = self.pointer.input(for: event, zoom: self.zoom)
            else { return false }
            self.send(.input(input))
            return true
        }
        Signal.connect(canvas, "notify::scale-factor") { _ in
            self.sendScale()
            return true
        }
        KeyboardTranslator.listen(to: window) { self.send(.input($0)) }
        Signal.watch(descriptor: connection.socket.number, receive)
        sendScale()
        gtk_main()
    }

    private func fit(_ size: CGSize) {
        let display: OpaquePointer? = gtk_widget_get_display(window)
        if let monitor = gdk_display_get_primary_monitor(display) ?? gdk_display_get_monitor(display, 0) {
            var area: GdkRectangle = GdkRectangle()
            gdk_monitor_get_workarea(monitor, &area)
            let height: CGFloat = max(CGFloat(area.height) - Self.decorationAllowance, Self.decorationAllowance)
            zoom = min(1, CGFloat(area.width) / size.width, height / size.height)
        }
        gtk_widget_set_size_request(canvas, Int32((size.width * zoom).rounded()), Int32((size.height * zoom).rounded()))
    }

    private func sendScale() {
        send(.scale(zoom * CGFloat(gtk_widget_get_scale_factor(canvas))))
    }

    private func send(_ event: WindowEvent) {
        // An app that has stopped reading must not freeze the window, whose close button is the way to end it.
        if event.isExpendable, !connection.socket.isWritable { return }
        try? connection.send(event)
    }

    private func receive() -> Bool {
        do {
            switch try connection.receive() {
            case .show(let frame): try show(frame)
            case .setTitle(let title): gtk_window_set_title(window.cast(), title)
            case .perform(let effect): DesktopEffects.perform(effect, from: window)
            }
            return true
        } catch {
            if error as? ConnectionError != .closed {
                try? FileHandle.standardError.write(contentsOf: Data("ringo: error: \(error)\n".utf8))
            }
            gtk_main_quit()
            return false
        }
    }

    private func show(_ frame: Frame) throws(SystemError) {
        isFrameWaiting = true
        guard picture?.canShow(frame) == true else {
            let replacement: FramePicture = try FramePicture(for: frame)
            picture = replacement
            fit(replacement.size)
            gtk_widget_queue_draw(canvas)
            return
        }
        let factor: CGFloat = zoom / frame.scale
        for damage in frame.damage {
            // Scaling spreads a pixel's change to its neighbours.
            let area: CGRect = CGRect(
                x: damage.minX * factor, y: damage.minY * factor, width: damage.width * factor,
                height: damage.height * factor
            ).insetBy(dx: -1, dy: -1).integral
            gtk_widget_queue_draw_area(
                canvas, Int32(area.minX), Int32(area.minY), Int32(area.width), Int32(area.height))
        }
    }

    private func draw(in context: OpaquePointer) {
        picture?.paint(in: context, zoom: zoom)
        guard isFrameWaiting else { return }
        isFrameWaiting = false
        send(.frameShown)
    }
}

extension WindowEvent {
    /// Whether events like this come in floods, of which the app can miss some and still end in a sound state.
    fileprivate var isExpendable: Bool {
        switch self {
        case .input(.touch(let touch)): touch.phase == .moved
        case .input(.wheel): true
        default: false
        }
    }
}
