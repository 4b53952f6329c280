import RingoChannel
import RingoRuntime
import RingoWebChannel

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
if arguments == ["--check"] {
    do {
        let folder: TemporaryFolder = try TemporaryFolder()
        try Surroundings(scale: 1, folder: folder.url).remove()
        withExtendedLifetime(folder) { Cleanup.exit(code: 0) }
    } catch {
        print(error)
        exit(1)
    }
}
guard arguments.count == 2, let launch = try? JSONDecoder().decode(WebLaunch.self, from: Data(arguments[0].utf8))
else {
    print("ringo-web is started by an app that shows a web view; 'ringo-web --check' tries whether it can run")
    exit(2)
}
Engine(launch, folder: URL(fileURLWithPath: arguments[1])).run()
