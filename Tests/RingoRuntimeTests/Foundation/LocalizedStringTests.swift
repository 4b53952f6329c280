import RingoRuntime
import Testing

struct LocalizedStringTests {
    @Test func aKeyWithNoTranslationIsUsedAsItIs() {
        #expect(String(localized: "100% done") == "100% done")
        #expect(String(localized: "\(3) of \("them"), 50%") == "3 of them, 50%")
    }

    @Test func aTranslationMayReorderItsArguments() throws {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data(#""%lld of %@" = "%2$@ no %1$lld";"#.utf8).write(to: folder.appending(path: "Localizable.strings"))
        #expect(String(localized: "\(3) of \("them")", bundle: Bundle(url: folder)) == "them no 3")
    }
}
