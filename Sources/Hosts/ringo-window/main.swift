import Foundation
import RingoChannel
import RingoDesktop

/// Ends the process with a message, and the exit code of bad usage.
func refuse(_ message: String) -> Never {
    try? FileHandle.standardError.write(contentsOf: Data("ringo: error: \(message)\n".utf8))
    exit(2)
}

let arguments: [String] = CommandLine.arguments
guard arguments.count == 4, let width = Double(arguments[2]), let height = Double(arguments[3]) else {
    refuse("ringo-window is started by 'ringo run', with a title, a width and a height")
}
let socket: Descriptor = Descriptor(owning: InheritedDescriptor.window)
// The command learns of this process's end when its socket closes, so a browser opened from here must not inherit it.
for number in [InheritedDescriptor.command, InheritedDescriptor.window, InheritedDescriptor.frameBuffer] {
    _ = fcntl(number, F_SETFD, FD_CLOEXEC)
}
guard let window = DeviceWindow(title: arguments[1], size: CGSize(width: width, height: height), socket: socket) else {
    refuse("cannot open the display; without one, use 'ringo shot', 'ringo drive' or 'ringo audit'")
}
window.run()
