internal import CGTK
import RingoScreen

/// Turns the keyboard into keys and, through the desktop's input method, into text.
@MainActor struct KeyboardTranslator {
    private static let keys: [Int32: Key] = [
        GDK_KEY_Return: .return, GDK_KEY_KP_Enter: .return, GDK_KEY_Escape: .escape, GDK_KEY_Tab: .tab,
        GDK_KEY_BackSpace: .backspace, GDK_KEY_Delete: .delete, GDK_KEY_Left: .left, GDK_KEY_Right: .right,
        GDK_KEY_Up: .up, GDK_KEY_Down: .down, GDK_KEY_Home: .home, GDK_KEY_End: .end, GDK_KEY_Page_Up: .pageUp,
        GDK_KEY_Page_Down: .pageDown,
    ]

    /// With Control. The capital Z is what Shift makes of z.
    private static let shortcuts: [Int32: Key] = [
        GDK_KEY_x: .cut, GDK_KEY_c: .copy, GDK_KEY_v: .paste, GDK_KEY_a: .selectAll, GDK_KEY_z: .undo, GDK_KEY_Z: .redo,
    ]

    /// Sends what is typed into `window`, which must already be realised.
    static func listen(to window: UnsafeMutablePointer<GtkWidget>, send: @escaping @MainActor (Input) -> Void) {
        let inputMethod: UnsafeMutablePointer<GtkIMContext>? = gtk_im_multicontext_new()
        gtk_im_context_set_client_window(inputMethod, gtk_widget_get_window(window))
        gtk_im_context_set_use_preedit(inputMethod, 0)
        Signal.connect(inputMethod, "commit") { text in
            if let text { send(.text(String(cString: text.assumingMemoryBound(to: CChar.self)))) }
            return true
        }
        Signal.connect(window, "focus-in-event") { _ in
            gtk_im_context_focus_in(inputMethod)
            return false
        }
        Signal.connect(window, "focus-out-event") { _ in
            gtk_im_context_focus_out(inputMethod)
            return false
        }
        for name in ["key-press-event", "key-release-event"] {
            Signal.connect(window, name) { pointer in
                guard let event = pointer?.assumingMemoryBound(to: GdkEventKey.self) else { return false }
                if gtk_im_context_filter_keypress(inputMethod, event) != 0 { return true }
                let value = Int32(bitPattern: event.pointee.keyval)
                let shortcut = event.pointee.state & GDK_CONTROL_MASK.rawValue == 0 ? nil : shortcuts[value]
                guard event.pointee.type == GDK_KEY_PRESS, let key = shortcut ?? keys[value] else { return false }
                send(.key(key))
                return true
            }
        }
    }
}
