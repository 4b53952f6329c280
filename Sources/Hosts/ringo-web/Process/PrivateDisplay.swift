import RingoChannel
import RingoRuntime

/// An X server that only this process and its children can use. GTK needs one even to draw off screen, and pages have
/// no business with the user's.
struct PrivateDisplay {
    private static let server: URL = URL(fileURLWithPath: "/usr/bin/Xvfb")
    private static let startingTime: Duration = .seconds(60)

    let name: String
    /// The file that holds the display's password.
    let authority: URL
    private let process: ChildProcess

    init(folder: URL) throws {
        guard FileManager.default.isExecutableFile(atPath: Self.server.path) else {
            throw EngineError("it needs \(Self.server.path); run 'sudo apt-get install xvfb'")
        }
        authority = folder.appendingPathComponent("Xauthority")
        try Self.makeAuthority().write(to: authority)
        let reader: Descriptor
        do {
            let (ours, theirs) = try Descriptor.socketPair()
            reader = ours
            // With `-terminate` it ends when its last client does, even if this process is killed.
            let arguments: [String] = [
                "-displayfd", "3", "-auth", authority.path, "-nolisten", "tcp", "-terminate",
                "-screen", "0", "1280x1024x24", "-extension", "GLX",
            ]
            let silence: Descriptor = Descriptor(owning: open("/dev/null", O_WRONLY | O_CLOEXEC))
            process = try ChildProcess(
                Self.server, arguments: arguments, descriptors: [STDERR_FILENO: silence, 3: theirs])
        }
        let answer: String = String(decoding: reader.readToEnd(deadline: .now + Self.startingTime), as: UTF8.self)
        guard let number = Int(answer.trimmingCharacters(in: .newlines)) else {
            throw EngineError("\(Self.server.path) did not start; see that /tmp/.X11-unix is writable")
        }
        name = ":\(number)"
    }

    /// Lets the server remove its socket, which killing it would not.
    func stop() {
        process.send(signal: SIGTERM)
        _ = process.wait()
    }

    /// One entry for any address and display: a family, then an address, a number, a scheme and a secret, each after
    /// its length in two bytes.
    private static func makeAuthority() -> Data {
        let anyFamily: [UInt8] = [0xFF, 0xFF]
        let secret: [UInt8] = (0..<16).map { _ in UInt8.random(in: .min ... .max) }
        let fields: [[UInt8]] = [[], [], Array("MIT-MAGIC-COOKIE-1".utf8), secret]
        return Data(anyFamily + fields.flatMap { [0, UInt8($0.count)] + $0 })
    }
}
