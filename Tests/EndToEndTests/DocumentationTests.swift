import Foundation
import Testing

struct DocumentationTests {
    let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().appendingPathComponent("../../..").standardized

    @Test func theExamplesRunAndEachHasItsPicture() throws {
        let workspace = try Workspace()
        let script = root.appendingPathComponent("Scripts/extract-examples").path
        #expect(try workspace.start("sh", [script, "examples"]).finish().code == 0)
        let outcome = try workspace.ringo("shot", "examples", "-o", "shots", "--strict")
        #expect(outcome.code == 0, "\(outcome.testDescription)")
        let previews = try workspace.names(in: "shots").filter { $0.hasSuffix(".png") }.map {
            $0.dropFirst("preview-".count)
        }
        let pictures = try FileManager.default.contentsOfDirectory(
            atPath: root.appendingPathComponent("docs/images").path)
        #expect(!previews.isEmpty && previews.map(String.init).sorted() == pictures.sorted())
    }

    @Test func theCatalogueBuildsAndUsesNothingUnsupported() throws {
        let workspace = try Workspace()
        let outcome = try workspace.ringo("audit", root.appendingPathComponent("Examples/Catalog").path, "--strict")
        #expect(outcome.code == 0, "\(outcome.testDescription)")
    }
}
