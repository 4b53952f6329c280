import Foundation
import Testing

struct ShotTests {
    let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test func twoRunsGiveTheSameBytesWhateverTheMachinesSettings() throws {
        let first = try workspace.ringo("shot", SampleApp.library.path)
        #expect(first.output == "ringo-shots/app.png\nringo-shots/index.html\n")
        #expect(try workspace.pictureSize("ringo-shots/app.png") == [1179, 2556])
        workspace.environment["TZ"] = "Asia/Tokyo"
        workspace.environment["LANG"] = "ja_JP.UTF-8"
        let second = try workspace.ringo("shot", SampleApp.library.path, "-o", "again")
        #expect(!second.errors.contains("Building"))
        #expect(try workspace.data("ringo-shots/app.png") == workspace.data("again/app.png"))
    }

    @Test func coversEveryCombination() throws {
        try workspace.ringo(
            "shot", SampleApp.library.path, "-o", "all", "--device", "iphone-se", "--appearance", "light,dark",
            "--orientation", "portrait,landscape")
        let names = ["dark.png", "landscape.dark.png", "landscape.png", "png"].map { "app.iphone-se." + $0 }
        #expect(try workspace.names(in: "all") == names + ["index.html"])
        #expect(try workspace.pictureSize("all/app.iphone-se.landscape.png") == [1334, 750])
        #expect(try Set(names.map { try workspace.data("all/\($0)") }).count == 4)
    }

    @Test func takesEachPreviewAndShardsShareThem() throws {
        let names = ["app.png", "preview-NoteListPreviews.png", "preview-One-note.png"]
        try workspace.ringo("shot", SampleApp.notes.path, "-o", "all")
        #expect(try workspace.names(in: "all").filter { $0 != "index.html" } == names)
        #expect(try workspace.data("all/app.png") != workspace.data("all/preview-One-note.png"))
        let gallery = String(decoding: try workspace.data("all/index.html"), as: UTF8.self)
        #expect(names.allSatisfy { gallery.contains("src=\"\($0)\"") })

        let shares = try ["1/2", "2/2"].map { shard in
            try workspace.ringo("shot", SampleApp.notes.path, "-o", "parts", "--shard", shard).output
                .components(separatedBy: "\n").filter { $0.hasSuffix(".png") }
        }
        #expect(shares.map(\.count) == [2, 1])
        #expect(shares.joined().sorted() == names.map { "parts/" + $0 })
    }

    @Test func aCheckFailsOnAnEditAndLeavesTheAppAndTheRecordAlone() throws {
        let source = "import SwiftUI\n#Preview { Text(\"Apple\") }\n"
        try workspace.write(source, to: "App/Row.swift")
        try workspace.ringo("shot", "App", "-o", "recorded")
        let recorded = try workspace.data("recorded/preview-Row.png")
        let same = try workspace.ringo("shot", "App", "--check", "recorded")
        #expect(same.code == 0 && same.output == "1 of 1 pictures match\n")

        try workspace.write(source.replacingOccurrences(of: "Apple", with: "Ample"), to: "App/Row.swift")
        let edited = try workspace.ringo("shot", "App", "--check", "recorded")
        #expect(edited.code == 1)
        #expect(edited.output.contains("ringo-shots/preview-Row.png differs from recorded/preview-Row.png"))
        #expect(try workspace.data("recorded/preview-Row.png") == recorded)

        let ringo = Workspace.products.appendingPathComponent("ringo").path
        #expect(try workspace.start("sh", ["-c", "cd App && exec \"$0\" shot .", ringo]).finish().code == 0)
        #expect(try workspace.names(in: "App") == ["Row.swift"])
    }
}
