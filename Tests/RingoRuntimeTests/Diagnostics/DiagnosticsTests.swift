import RingoRuntime
import Testing

@MainActor struct DiagnosticsTests {
    @Test func unsupportedAPIWarnsOnceByName() {
        MainLoop.reset()
        let warnings = Log.capture {
            Unsupported.warn("Thing.first")
            Unsupported.warn("Thing.first")
            Unsupported.warn("Thing.second")
        }
        #expect(warnings.count == 2)
        #expect(Unsupported.used == ["Thing.first", "Thing.second"])
    }

    @Test func aCallSiteResolvesToItsLine() throws {
        let (site, line) = (CallSite.current(), #line)
        let folders = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
        let compiler = try #require(folders.map { "\($0)/swiftc" }.first(where: FileManager.default.isExecutableFile))
        let tools = URL(fileURLWithPath: compiler).resolvingSymlinksInPath().deletingLastPathComponent()
        let resolver = SourceResolver(
            executable: URL(fileURLWithPath: "/proc/\(getpid())/exe"),
            symbolizer: tools.appending(path: "llvm-symbolizer"))

        // Here the frameworks are in the executable too, so their frames come first.
        let lines = resolver.resolve([site])[site] ?? []
        #expect(lines.first { $0.file.hasSuffix("DiagnosticsTests.swift") }?.line == line)
    }

    @Test func attributionAppliesOnlyInside() {
        let site = CallSite(addresses: [1])
        #expect(CallSite.attributing(to: site) { CallSite.current() } == site)
        #expect(CallSite.current() != site)
    }
}
