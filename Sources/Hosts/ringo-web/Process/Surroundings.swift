import RingoChannel
import RingoRuntime

/// What WebKit needs around it: a sandbox that works, a display, and a home that is not the app's or the user's.
struct Surroundings {
    private static let bubblewrap: URL = URL(fileURLWithPath: "/usr/bin/bwrap")

    private let display: PrivateDisplay

    /// Sets this process's environment, so it must come before GTK starts.
    init(scale: Int, folder: URL) throws {
        try Self.checkSandbox()
        display = try PrivateDisplay(folder: folder)
        let variables: [String: String] = [
            "HOME": folder.path, "XDG_RUNTIME_DIR": folder.path,
            "DISPLAY": display.name, "XAUTHORITY": display.authority.path,
            "GDK_BACKEND": "x11", "GDK_SCALE": String(scale), "GDK_GL": "disable",
            "GTK_IM_MODULE": "gtk-im-context-simple", "GSETTINGS_BACKEND": "memory", "GIO_USE_VFS": "local",
            // There is no desktop here, and so no bus to look for.
            "NO_AT_BRIDGE": "1", "WEBKIT_A11Y_BUS_ADDRESS": "",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        ]
        for (name, value) in variables {
            setenv(name, value, 1)
        }
    }

    func remove() {
        display.stop()
    }

    /// Where its sandbox cannot start, WebKit either aborts or, in some containers, goes on without one.
    private static func checkSandbox() throws {
        guard FileManager.default.isExecutableFile(atPath: bubblewrap.path) else {
            throw EngineError("WebKit's sandbox needs \(bubblewrap.path); run 'sudo apt-get install bubblewrap'")
        }
        let arguments: [String] = ["--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", "--unshare-all", "true"]
        let (ending, output) = try ChildProcess.run(bubblewrap, arguments: arguments)
        guard ending == .exited(code: 0) else {
            throw EngineError(
                "WebKit's sandbox cannot start (\(output.trimmingCharacters(in: .whitespacesAndNewlines))), and pages "
                    + "are never shown without it; this machine or container must allow user namespaces")
        }
    }
}
