import Foundation
import RingoBuild
import RingoChannel

/// The process that shows an app's window. It alone links GTK.
struct DesktopWindow {
    private let process: ChildProcess
    /// Nothing is sent on this socket: it becomes readable when the process ends.
    private let lifeline: Descriptor

    static var hasDisplay: Bool {
        ["DISPLAY", "WAYLAND_DISPLAY"].contains { ProcessInfo.processInfo.environment[$0]?.isEmpty == false }
    }

    init(title: String, size: CGSize, socket: Descriptor, frames: Descriptor) throws(SystemError) {
        let (ours, theirs) = try Descriptor.socketPair()
        lifeline = ours
        process = try ChildProcess(
            Installation.current.window, arguments: [title, "\(size.width)", "\(size.height)"],
            descriptors: [
                InheritedDescriptor.command: theirs, InheritedDescriptor.window: socket,
                InheritedDescriptor.frameBuffer: frames,
            ])
    }

    /// Returns false if the window is still open after `duration`.
    func waitUntilClosed(for duration: Duration) -> Bool {
        lifeline.waitUntilReadable(deadline: .now + duration)
    }

    /// Waits for the process. If it exits with a failure, it has said why.
    func exitCode() throws(UsageError) -> ExitCode {
        switch process.wait() {
        case .exited(let code): return code == 0 ? .success : .badInput
        case .killed(let signal): throw UsageError("the window was ended by signal \(signal)")
        }
    }
}
