import Foundation
import RingoChannel
import Testing

@testable import RingoBuild

struct AppBundleTests {
    @Test func isFlatAndExpandsBuildSettings() throws {
        let folder = try TemporaryFolder.holding([
            "My App/A.swift": "@main struct A {}", "My App/Data/list.json": "[]",
            "My App/Assets.xcassets/Logo.imageset/logo.png": "", "My App/More/Assets.xcassets/Contents.json": "{}",
            "My App/Info.plist": """
            <?xml version="1.0" encoding="UTF-8"?>
            <plist version="1.0"><dict><key>Scenes</key>
            <array><string>$(PRODUCT_MODULE_NAME).SceneDelegate</string></array></dict></plist>
            """,
        ])
        let bundle = AppBundle(for: try AppProject(path: folder.url.path + "/My App"), in: folder.url)
        try bundle.create()
        #expect(
            try FileManager.default.subpathsOfDirectory(atPath: bundle.url.path).filter { !$0.hasSuffix("ets") }
                .sorted()
                == [
                    "Assets-2.xcassets/Contents.json", "Assets.xcassets/Logo.imageset",
                    "Assets.xcassets/Logo.imageset/logo.png", "Info.plist", "list.json",
                ])
        let data = try Data(contentsOf: bundle.url.appendingPathComponent("Info.plist"))
        let information = try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
        #expect(information?["Scenes"] as? [String] == ["My_App.SceneDelegate"])
        #expect(information?["CFBundleName"] as? String == "My App")
    }

    @Test func namesADamagedPropertyList() throws {
        let folder = try TemporaryFolder.holding(["App/A.swift": "@main struct A {}", "App/Info.plist": "<plist><di"])
        let bundle = AppBundle(for: try AppProject(path: folder.url.path + "/App"), in: folder.url)
        let error = #expect(throws: BuildError.self) { try bundle.create() }
        #expect(error?.description.contains("App/Info.plist") == true)
    }
}
