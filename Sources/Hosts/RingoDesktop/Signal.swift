internal import CGTK

/// Connects closures to GLib's signals and descriptors. GLib calls them on the main thread.
@MainActor enum Signal {
    private final class Handler {
        let body: @MainActor (UnsafeMutableRawPointer?) -> Bool

        init(_ body: @escaping @MainActor (UnsafeMutableRawPointer?) -> Bool) {
            self.body = body
        }

        static func call(_ handler: UnsafeMutableRawPointer?, with argument: UnsafeMutableRawPointer?) -> gboolean {
            guard let handler else { return 0 }
            let body = Unmanaged<Handler>.fromOpaque(handler).takeUnretainedValue().body
            nonisolated(unsafe) let argument: UnsafeMutableRawPointer? = argument
            return MainActor.assumeIsolated { body(argument) } ? 1 : 0
        }
    }

    private typealias Callback = @convention(c) (gpointer?, gpointer?, gpointer?) -> gboolean

    /// For a signal with one pointer argument. `body` returns whether it has dealt with the signal.
    static func connect(
        _ object: UnsafeMutableRawPointer?, _ name: String,
        _ body: @escaping @MainActor (UnsafeMutableRawPointer?) -> Bool
    ) {
        let callback: Callback = { _, argument, handler in Handler.call(handler, with: argument) }
        let handler: UnsafeMutableRawPointer = Unmanaged.passRetained(Handler(body)).toOpaque()
        g_signal_connect_data(
            object, name, unsafeBitCast(callback, to: GCallback.self), handler, nil, GConnectFlags(rawValue: 0))
    }

    /// Calls `body` whenever the descriptor can be read or has been closed, until it returns false.
    static func watch(descriptor: Int32, _ body: @escaping @MainActor () -> Bool) {
        let handler: UnsafeMutableRawPointer = Unmanaged.passRetained(Handler { _ in body() }).toOpaque()
        let condition: GIOCondition = GIOCondition(rawValue: G_IO_IN.rawValue | G_IO_HUP.rawValue)
        g_unix_fd_add(descriptor, condition, { _, _, handler in Handler.call(handler, with: nil) }, handler)
    }
}

extension UnsafeMutablePointer where Pointee == GtkWidget {
    /// The same object as one of its other classes, as GTK's casting macros give it.
    func cast<Class>() -> UnsafeMutablePointer<Class> {
        UnsafeMutableRawPointer(self).assumingMemoryBound(to: Class.self)
    }
}
