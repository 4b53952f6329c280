internal import CGTK
import Foundation
import RingoScreen

/// Carries out on the desktop what an app asks for outside itself.
@MainActor enum DesktopEffects {
    /// Other schemes name iOS apps, or would let an app start programs and open files on the desktop.
    private static let openableSchemes: Set<String> = ["http", "https", "mailto"]

    static func perform(_ effect: Effect, from window: UnsafeMutablePointer<GtkWidget>) {
        switch effect {
        case .copy(let text):
            gtk_clipboard_set_text(gtk_clipboard_get_default(gtk_widget_get_display(window)), text, -1)
        case .openURL(let url):
            let isOpenable: Bool = openableSchemes.contains(url.scheme?.lowercased() ?? "")
            if !isOpenable || gtk_show_uri_on_window(window.cast(), url.absoluteString, 0, nil) == 0 {
                warn("the desktop cannot open \(url.absoluteString)")
            }
        case .share:
            warn("sharing is not supported and has no effect")
        }
    }

    private static func warn(_ message: String) {
        try? FileHandle.standardError.write(contentsOf: Data("ringo: warning: \(message)\n".utf8))
    }
}
