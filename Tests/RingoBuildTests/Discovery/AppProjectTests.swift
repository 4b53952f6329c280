import Foundation
import RingoChannel
import Testing

@testable import RingoBuild

struct AppProjectTests {
    @Test func leavesOutWhatIsNotTheApp() throws {
        let folder = try TemporaryFolder.holding([
            "App/App.swift": "@main struct Notes: App {}", "App/Views/Row.swift": "struct Row {}",
            "App/Assets.xcassets/Contents.json": "{}", "App/data.json": "[]", "App/Check.swift": "import XCTest",
            "AppTests/Support.swift": "", "Package.swift": "", ".hidden/A.swift": "", "build/B.swift": "",
            "App.xcodeproj/project.pbxproj": "",
        ])
        let project = try AppProject(path: folder.url.path)
        #expect(project.sources.map(\.url.lastPathComponent) == ["App.swift", "Row.swift"])
        #expect(project.resources.map(\.lastPathComponent) == ["Assets.xcassets", "data.json"])
        #expect(project.hasEntryPoint && !project.hasPreviews)
    }

    @Test(arguments: ["#Preview { Text(\"a\") }", "#if DEBUG\nstruct P: PreviewProvider {}\n#endif"])
    func acceptsPreviewsAlone(text: String) throws {
        let folder = try TemporaryFolder.holding(["2 Rows.swift": text])
        let project = try AppProject(path: folder.url.path + "/2 Rows.swift")
        #expect(project.hasPreviews && !project.hasEntryPoint)
        #expect(project.moduleName == "_2_Rows")
    }

    @Test func aCommentIsNoEntryPoint() throws {
        let folder = try TemporaryFolder.holding(["A.swift": "// @main\nlet text = \"#Preview\""])
        let error = #expect(throws: BuildError.self) { try AppProject(path: folder.url.path) }
        #expect(error?.description.contains("there is no app") == true)
    }

    @Test func aTargetChoosesAmongAppsAndKeepsSharedFiles() throws {
        let folder = try TemporaryFolder.holding([
            "Phone/Main/A.swift": "@main struct PhoneApp {}", "Phone/B.swift": "", "Phone/phone.json": "",
            "Watch/C.swift": "@UIApplicationMain class Delegate {}", "Shared/D.swift": "",
        ])
        let ambiguity = #expect(throws: BuildError.self) { try AppProject(path: folder.url.path) }
        #expect(ambiguity?.description.hasSuffix("--target: Phone, Watch") == true)
        let phone = try AppProject(path: folder.url.path, target: "PhoneApp")
        #expect(phone.sources.map(\.url.lastPathComponent) == ["B.swift", "A.swift", "D.swift"])
        let watch = try AppProject(path: folder.url.path, target: "Watch")
        #expect(watch.sources.map(\.url.lastPathComponent) == ["D.swift", "C.swift"])
        #expect(watch.resources.isEmpty)
        let unknown = #expect(throws: BuildError.self) { try AppProject(path: folder.url.path, target: "TV") }
        #expect(unknown?.description.contains("no target 'TV'") == true)
    }
}
