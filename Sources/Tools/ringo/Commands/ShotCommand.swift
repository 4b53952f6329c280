import Foundation
import RingoBuild
import RingoChannel
import RingoScreen

struct ShotCommand: Command {
    let name: String = "shot"
    let operands: String = "APP"
    let operandCount: ClosedRange<Int> = 1...1
    let summary: String = "Write a PNG of the first screen and of each preview"
    let discussion: String? = "Devices and settings may be comma-separated lists: every combination is covered."
    let options: [Option] = [.outputFolder, .check, .shard] + Option.running

    func run(_ arguments: Arguments) throws -> ExitCode {
        let settings: RunSettings = try RunSettings(arguments)
        let shard: Shard = try Shard(arguments)
        let recorded: URL? = try arguments.value(.check).map { try URL(existingFolder: $0, for: .check) }
        let requested: URL? = try arguments.value(.outputFolder).map { URL(fileURLWithPath: $0, isDirectory: true) }
        let launcher: AppLauncher = try AppLauncher(path: arguments.operands[0], settings: settings)
        let project: AppProject = launcher.app.project
        var folder: URL = requested ?? Self.defaultFolder(for: project)
        if folder.resolvingSymlinksInPath().path == recorded?.resolvingSymlinksInPath().path {
            // A check never replaces what it compares with.
            folder.appendPathComponent("actual")
        }

        let previews: [PreviewSummary] =
            project.hasPreviews ? try launcher.launch(Configuration(), showing: .previewList).previews() : []
        let everything: [Shot] = Shot.all(
            hasApp: project.hasEntryPoint, previews: previews, configurations: settings.configurations)
        guard !everything.isEmpty else { throw UsageError("no preview in \(project.name) is compiled for iOS") }
        let shots: [Shot] = shard.share(of: everything)
        let results: [Result<Bool, any Error>] = shots.inParallel { [folder] shot in
            try Self.take(shot, with: launcher, into: folder, unlessRecordedIn: recorded)
        }

        let written: [Shot] = zip(shots, results).filter { (try? $1.get()) == true }.map(\.0)
        for shot in written {
            Console.result(Self.line(for: shot, in: folder, recorded: recorded))
        }
        if !written.isEmpty {
            let page: String = shard.count == 1 ? "index.html" : "index-\(shard.index).html"
            let url: URL = folder.appendingPathComponent(page)
            try OutputFile.write(Data(Gallery(title: project.name, shots: written).html.utf8), to: url)
            Console.result(url.relativePath)
        }
        for result in results {
            _ = try result.get()
        }
        guard recorded != nil else { return launcher.finish(.success) }
        Console.result("\(shots.count - written.count) of \(shots.count) pictures match")
        return launcher.finish(written.isEmpty ? .success : .failure)
    }

    /// Returns whether the picture was written, which it is not if it matches the recorded one.
    private static func take(
        _ shot: Shot, with launcher: AppLauncher, into folder: URL, unlessRecordedIn recorded: URL?
    ) throws -> Bool {
        let png: Data = try LocatedError.at(shot.fileName) {
            try launcher.launch(shot.configuration, showing: shot.content).screenshot()
        }
        if let recorded, (try? Data(contentsOf: recorded.appendingPathComponent(shot.fileName))) == png { return false }
        try OutputFile.write(png, to: folder.appendingPathComponent(shot.fileName))
        return true
    }

    private static func line(for shot: Shot, in folder: URL, recorded: URL?) -> String {
        let path: String = folder.appendingPathComponent(shot.fileName).relativePath
        guard let expected = recorded?.appendingPathComponent(shot.fileName).relativePath else { return path }
        let exists: Bool = FileManager.default.fileExists(atPath: expected)
        return exists ? "\(path) differs from \(expected)" : "\(path) is new: there is no \(expected)"
    }

    /// In the working folder, unless that is the app's own, which Ringo does not write in unasked.
    private static func defaultFolder(for project: AppProject) -> URL {
        let working: URL = URL(fileURLWithPath: FileManager.default.currentDirectoryPath).resolvingSymlinksInPath()
        guard working.isWithin(project.location) else { return URL(fileURLWithPath: "ringo-shots", isDirectory: true) }
        return CacheFolder.url.appendingPathComponent("shots").appendingPathComponent(project.name)
    }
}
