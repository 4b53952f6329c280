import TestSupport
import Testing
import UIKit

@MainActor
struct ImageFileTests {
    private static func drawing(width: Int = 20, height: Int = 10) -> Data {
        let text = """
            <?xml version="1.0"?>
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 20 10">
            <rect width="20" height="10" fill="#00f"/><rect width="10" height="10" fill="#f00"/></svg>
            """
        return Data(text.utf8)
    }

    private let photo = UIImage.halves(.red, .blue, width: 200, height: 100)

    @Test func aDrawingHasItsOwnSizeAndStaysSharpAtAnyOther() throws {
        let image = try #require(UIImage(data: Self.drawing()))
        #expect(image.size == CGSize(width: 20, height: 10))
        let harness = Harness { UIViewController() }
        let view = UIImageView(image: image)
        view.frame = CGRect(x: 0, y: 200, width: 360, height: 180)
        harness.root.view.addSubview(view)
        harness.settle()
        #expect([179.5, 180.5].map { harness.pixel(at: CGPoint(x: $0, y: 300)).rgbValue } == [0xFF0000, 0x0000FF])
    }

    @Test func eachFormatIsReadFromAFileAndFromACatalogue() throws {
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: folder) }
        let files = ["png": photo.pngData(), "jpg": photo.jpegData(compressionQuality: 1), "svg": Self.drawing()]
        for (kind, data) in files {
            let set = folder.appending(path: "Assets.xcassets/\(kind).imageset")
            try FileManager.default.createDirectory(at: set, withIntermediateDirectories: true)
            try #require(data).write(to: set.appending(path: "a.\(kind)"))
            try #require(data).write(to: folder.appending(path: "loose-\(kind).\(kind)"))
            let contents = #"{"images": [{"idiom": "universal", "filename": "a.\#(kind)"}]}"#
            try Data(contents.utf8).write(to: set.appending(path: "Contents.json"))
        }
        let bundle = try #require(Bundle(url: folder))
        for kind in files.keys {
            let named = [kind, "loose-\(kind)"].map { UIImage(named: $0, in: bundle, compatibleWith: nil) }
            for image in named + [UIImage(contentsOfFile: "\(folder.path)/loose-\(kind).\(kind)")] {
                let pixels = try #require(image?.cgImage, "\(kind)")
                #expect(pixels.pixel(x: 2, y: 2).red > 250 && pixels.pixel(x: pixels.width - 2, y: 2).blue > 250)
            }
        }
    }

    @Test func aFileCutAnywhereGivesNil() throws {
        let jpeg = try #require(photo.jpegData(compressionQuality: 0.9))
        let thumbnail = Data([0xFF, 0xFE, 0, 6, 0xFF, 0xD8, 0xFF, 0xD9])
        let withThumbnail = Data(jpeg.prefix(2) + thumbnail + jpeg.dropFirst(2))
        for data in [try #require(photo.pngData()), jpeg, withThumbnail, Self.drawing()] {
            #expect(UIImage(data: data) != nil)
            for tenths in 0..<10 {
                #expect(UIImage(data: data.prefix(data.count * tenths / 10)) == nil, "\(tenths) tenths")
            }
        }
        #expect(UIImage(data: Data("<svg><rect".utf8)) == nil)
    }

    @Test func aFileOverTheLimitIsRefusedWithAMessage() throws {
        var jpeg = try #require(photo.jpegData(compressionQuality: 0.5))
        // A frame's header holds its height and then its width, here 30,000 each.
        let header = try #require(jpeg.range(of: Data([0xFF, 0xC0]))).lowerBound
        jpeg.replaceSubrange(header + 5..<header + 9, with: [0x75, 0x30, 0x75, 0x30])
        for data in [jpeg, Self.drawing(width: 30_000, height: 30_000)] {
            let messages = Log.capture { #expect(UIImage(data: data) == nil) }
            #expect(messages.count == 1)
            #expect(messages.allSatisfy { $0.contains("30000 by 30000") && $0.contains("64 million") })
        }
    }

    @Test func aReducedCopyCoversTheSizeShownAndIsKept() throws {
        let image = try #require(photo.preparingThumbnail(of: CGSize(width: 1000, height: 1000))?.cgImage)
        let small = image.reduced(toCover: CGSize(width: 100, height: 50))
        #expect([image, small].flatMap { [$0.width, $0.height] } == [1000, 500, 125, 63])
        #expect(small.pixel(x: 0, y: 62).rgbValue == 0xFF0000 && small.pixel(x: 124, y: 0).rgbValue == 0x0000FF)
        #expect(image.reduced(toCover: CGSize(width: 110, height: 55)) === small)
        #expect(image.reduced(toCover: CGSize(width: 600, height: 50)) === image)
    }
}
