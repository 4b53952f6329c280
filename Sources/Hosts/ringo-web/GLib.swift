import CWebKitGTK

/// Connects closures to GLib's signals, descriptors and asynchronous calls, all on the main thread.
@MainActor enum GLib {
    /// The arguments of a signal, after the object that emits it.
    struct Arguments {
        fileprivate let values: UnsafePointer<GValue>

        func pointer(_ index: Int) -> UnsafeMutableRawPointer? {
            g_value_peek_pointer(values + index + 1)
        }

        func object<Class>(_ index: Int) -> UnsafeMutablePointer<Class>? {
            cast(pointer(index))
        }

        func enumeration(_ index: Int) -> UInt32 {
            UInt32(g_value_get_enum(values + index + 1))
        }
    }

    private final class Handler {
        let body: @MainActor (UnsafeRawPointer?) -> Void

        init(_ body: @escaping @MainActor (UnsafeRawPointer?) -> Void) {
            self.body = body
        }

        var retained: UnsafeMutableRawPointer { Unmanaged.passRetained(self).toOpaque() }

        static func call(_ handler: UnsafeMutableRawPointer?, with argument: UnsafeRawPointer?) {
            guard let handler else { return }
            let body = Unmanaged<Handler>.fromOpaque(handler).takeUnretainedValue().body
            nonisolated(unsafe) let argument: UnsafeRawPointer? = argument
            MainActor.assumeIsolated { body(argument) }
        }

        static func release(_ handler: UnsafeMutableRawPointer?) {
            if let handler { Unmanaged<Handler>.fromOpaque(handler).release() }
        }
    }

    /// A signal that asks whether it has been dealt with is told that it has.
    static func connect(
        _ object: UnsafeMutableRawPointer?, _ name: String, _ body: @escaping @MainActor (Arguments) -> Void
    ) {
        let handler: Handler = Handler { values in
            if let values { body(Arguments(values: values.assumingMemoryBound(to: GValue.self))) }
        }
        let closure: UnsafeMutablePointer<GClosure>? = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), nil)
        let data: UnsafeMutableRawPointer = handler.retained
        g_closure_add_finalize_notifier(closure, data) { data, _ in Handler.release(data) }
        g_closure_set_meta_marshal(closure, data) { _, result, _, values, _, data in
            Handler.call(data, with: values)
            if let result { g_value_set_boolean(result, 1) }
        }
        g_signal_connect_closure(object, name, closure, 0)
    }

    /// Calls `body` whenever the descriptor can be read or has been closed.
    static func watch(descriptor: Int32, _ body: @escaping @MainActor () -> Void) {
        let condition: GIOCondition = GIOCondition(rawValue: G_IO_IN.rawValue | G_IO_HUP.rawValue)
        let callback: GUnixFDSourceFunc = { _, _, data in
            Handler.call(data, with: nil)
            return 1
        }
        g_unix_fd_add(descriptor, condition, callback, Handler { _ in body() }.retained)
    }

    static func setDesktopSetting(_ name: String, to isOn: Bool) {
        var value: GValue = GValue()
        g_value_init(&value, g_type_from_name("gboolean"))
        g_value_set_boolean(&value, isOn ? 1 : 0)
        g_object_set_property(cast(gtk_settings_get_default()), name, &value)
    }

    /// Gives `start` the callback and data of an asynchronous call, and `finish` its result.
    static func call(
        _ start: (GAsyncReadyCallback, gpointer) -> Void, finish: @escaping @MainActor (OpaquePointer?) -> Void
    ) {
        let callback: GAsyncReadyCallback = { _, result, data in
            Handler.call(data, with: UnsafeRawPointer(result))
            Handler.release(data)
        }
        start(callback, Handler { finish(OpaquePointer($0)) }.retained)
    }
}

/// The same object as one of its other classes, as GLib's casting macros give it.
func cast<Class>(_ object: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<Class>? {
    object?.assumingMemoryBound(to: Class.self)
}

extension String {
    init?(borrowing text: UnsafePointer<CChar>?) {
        guard let text else { return nil }
        self.init(cString: text)
    }

    init?(freeing text: UnsafeMutablePointer<CChar>?) {
        defer { g_free(text) }
        self.init(borrowing: text)
    }
}
