import CWebKitGTK
import RingoChannel
import RingoRuntime
import RingoWebChannel

/// Serves one app's pages until the app's socket closes.
@MainActor final class Engine {
    private let launch: WebLaunch
    /// The engine's home, which whichever of it and the app lives longer removes.
    private let folder: URL
    private let connection: Connection<PageMessage<PageEvent>, PageMessage<PageCommand>> = Connection(
        Descriptor(owning: WebLaunch.socket))
    /// Sending never blocks the main thread, or the app and the engine could each wait for the other to read.
    private let outbox: DispatchQueue = DispatchQueue(label: "ringo-web.outbox")
    private var surroundings: Surroundings?
    private var context: UnsafeMutablePointer<WebKitWebContext>?
    private var pages: [Int: Page] = [:]

    init(_ launch: WebLaunch, folder: URL) {
        self.launch = launch
        self.folder = folder
    }

    func run() -> Never {
        for number in WebLaunch.socket...InheritedDescriptor.frameBuffer {
            _ = fcntl(number, F_SETFD, FD_CLOEXEC)
        }
        do {
            try start()
        } catch {
            try? connection.send(PageMessage(page: 0, .unavailable(reason: "\(error)")))
            end()
        }
        GLib.watch(descriptor: WebLaunch.socket, receive)
        gtk_main()
        end()
    }

    private func start() throws {
        surroundings = try Surroundings(scale: launch.scale, folder: folder)
        guard gtk_init_check(nil, nil) != 0 else { throw EngineError("its private display does not answer") }
        // A blinking caret would make screenshots differ.
        GLib.setDesktopSetting("gtk-cursor-blink", to: false)
        context = webkit_web_context_new_ephemeral()
        webkit_web_context_set_sandbox_enabled(context, 1)
        try NetworkGate.govern(
            webkit_web_context_get_website_data_manager(context), by: launch.network, folder: folder)
    }

    private func receive() {
        guard let message = try? connection.receive() else { end() }
        switch message.content {
        case .open(let size, let runsScripts):
            pages[message.page] = Page(context: context, launch: launch, size: size, runsScripts: runsScripts) {
                [outbox, connection] event in
                outbox.async { try? connection.send(PageMessage(page: message.page, event)) }
            }
        case .close: pages.removeValue(forKey: message.page)?.close()
        default: pages[message.page]?.perform(message.content)
        }
    }

    private func end() -> Never {
        for page in pages.values {
            page.close()
        }
        surroundings?.remove()
        try? FileManager.default.removeItem(at: folder)
        // WebKit's processes share the group that the app made for this one.
        if getpgrp() == getpid() { kill(0, SIGKILL) }
        _exit(0)
    }
}

/// Why the engine cannot run.
struct EngineError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}
