import Foundation

/// A folder for one test, in which it runs `ringo`.
final class Workspace {
    /// The build folder, which holds this test program too.
    static let products = URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent()

    let url = FileManager.default.temporaryDirectory.appendingPathComponent("ringo test \(UUID().uuidString)")
    var environment: [String: String]

    init() throws {
        environment = ProcessInfo.processInfo.environment
        environment["XDG_CACHE_HOME"] = Self.products.appendingPathComponent("end-to-end-cache").path
        environment["TMPDIR"] = url.appendingPathComponent("tmp").path
        environment["DISPLAY"] = nil
        environment["WAYLAND_DISPLAY"] = nil
        try FileManager.default.createDirectory(
            at: url.appendingPathComponent("tmp"), withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: url)
    }

    /// Starts a program that is on the path, or `ringo`.
    func start(_ program: String, _ arguments: [String]) throws -> RunningProgram {
        let path = program == "ringo" ? Self.products.appendingPathComponent(program).path : program
        return try RunningProgram([path] + arguments, in: url, environment: environment)
    }

    @discardableResult func ringo(_ arguments: String..., input: String = "") throws -> Outcome {
        let program = try start("ringo", arguments)
        program.send(input)
        return try program.finish()
    }

    func write(_ text: String, to path: String) throws {
        let file = url.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }

    func data(_ path: String) throws -> Data {
        try Data(contentsOf: url.appendingPathComponent(path))
    }

    func names(in path: String) throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: url.appendingPathComponent(path).path).sorted()
    }

    /// The width and height in a PNG's header.
    func pictureSize(_ path: String) throws -> [Int] {
        let png = try data(path)
        return [16, 20].map { png.dropFirst($0).prefix(4).reduce(0) { $0 << 8 | Int($1) } }
    }
}
