import Foundation

/// An X display of a test's own, 1280 by 1024 pixels, whose picture can be read.
struct VirtualDisplay {
    let name: String
    private let server: RunningProgram
    private let picture: URL

    init(in workspace: Workspace) throws {
        let server = try workspace.start(
            "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-fbdir", ".", "-nolisten", "tcp", "-noreset"])
        try server.wait(for: "the display") { server.output.hasSuffix("\n") }
        self.server = server
        name = ":" + server.output.trimmingCharacters(in: .newlines)
        picture = workspace.url.appendingPathComponent("Xvfb_screen0")
    }

    /// A pixel as 0xRRGGBB. The server keeps its picture in a file, in the XWD format.
    func color(x: Int, y: Int) throws -> Int {
        let file = try Data(contentsOf: picture)
        let field = { (index: Int) in file.dropFirst(index * 4).prefix(4).reduce(0) { $0 << 8 | Int($1) } }
        let (headerSize, bytesPerRow, colorCount) = (field(0), field(12), field(19))
        let offset = headerSize + colorCount * 12 + y * bytesPerRow + x * 4
        return file.dropFirst(offset).prefix(3).reversed().reduce(0) { $0 << 8 | Int($1) }
    }
}
