import Foundation
import RingoBuild
import RingoChannel
import RingoScreen

struct RunCommand: Command {
    /// How often the app is asked for a sign of life, so that a hang is reported.
    private static let pingInterval: Duration = .seconds(2)

    let name: String = "run"
    let operands: String = "[APP]"
    let operandCount: ClosedRange<Int> = 0...1
    let summary: String = "Open APP, or the catalogue, in a window"
    let options: [Option] = Option.running + [.watch]

    func run(_ arguments: Arguments) throws -> ExitCode {
        let settings: RunSettings = try RunSettings(arguments)
        let configuration: Configuration = try settings.onlyConfiguration()
        guard let path = arguments.operands.first ?? Installation.current.catalog?.path else {
            throw UsageError("the catalogue is not installed; write: ringo run APP")
        }
        let launcher: AppLauncher = try AppLauncher(path: path, settings: settings)
        guard DesktopWindow.hasDisplay else {
            throw UsageError("there is no display; without one, use 'ringo shot', 'ringo drive' or 'ringo audit'")
        }
        let (window, app) = try open(launcher, in: configuration)
        do {
            repeat {
                try app.ping()
            } while !window.waitUntilClosed(for: Self.pingInterval)
            try app.ping()
        } catch let failure as AppFailure where failure.cause == .exited(code: 0) {
            return launcher.finish(.success)
        }
        return launcher.finish(try window.exitCode())
    }

    /// A function of its own, so that this process's copies of the socket close and each end can see the other go.
    private func open(_ launcher: AppLauncher, in configuration: Configuration) throws -> (DesktopWindow, AppProcess) {
        let (appEnd, windowEnd) = try Descriptor.socketPair()
        let frames: Descriptor = try FrameBuffer.makeMemory()
        let window: DesktopWindow = try DesktopWindow(
            title: launcher.app.project.name, size: configuration.metrics.size, socket: windowEnd, frames: frames)
        return (window, try launcher.launch(configuration, window: appEnd, frames: frames))
    }
}
