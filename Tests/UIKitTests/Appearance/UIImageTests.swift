import Testing
import UIKit

@MainActor
struct UIImageTests {
    private let image = UIImage.halves(.red, .blue)

    private func drawn(_ image: UIImage, size: CGSize? = nil) throws -> CGImage {
        let size = size ?? image.size
        UIGraphicsBeginImageContext(size)
        defer { UIGraphicsEndImageContext() }
        image.draw(in: CGRect(origin: .zero, size: size))
        return try #require(UIGraphicsGetImageFromCurrentImageContext()?.cgImage)
    }

    @Test func anImageSurvivesPNGAndOtherDataIsRefused() throws {
        let data = try #require(image.pngData())
        #expect(UIImage(data: data, scale: 2)?.size == CGSize(width: 10, height: 5))
        #expect(UIImage(data: data)?.cgImage?.opaqueColors == [0xFF0000, 0x0000FF])
        #expect(UIImage(data: Data("not a picture".utf8)) == nil)
    }

    @Test func aJPEGIsWhiteWhereTheImageWasClear() throws {
        let data = try #require(UIImage.halves(.clear, .red, width: 64).jpegData(compressionQuality: 0.9))
        let decoded = try #require(UIImage(data: data)?.cgImage)
        #expect(data.starts(with: [0xFF, 0xD8]))
        #expect(decoded.pixel(x: 4, y: 4).green > 250)
        #expect(decoded.pixel(x: 60, y: 4).green < 5)
        #expect(UIImage().jpegData(compressionQuality: 1) == nil)
    }

    @Test func orientationTurnsAndMirrors() throws {
        let turned = UIImage(cgImage: try #require(image.cgImage), scale: 1, orientation: .right)
        #expect(turned.size == CGSize(width: 10, height: 20))
        #expect(try drawn(turned).pixel(x: 5, y: 2).rgbValue == 0xFF0000)
        #expect(try drawn(image.withHorizontallyFlippedOrientation()).pixel(x: 2, y: 5).rgbValue == 0x0000FF)
    }

    @Test func aTintReplacesTheColours() throws {
        #expect(try drawn(image.withTintColor(.green)).opaqueColors == [0x00FF00])
    }

    @Test func capsKeepTheirSize() throws {
        let sliced = image.resizableImage(
            withCapInsets: UIEdgeInsets(top: 0, left: 10, bottom: 0, right: 0), resizingMode: .stretch)
        let picture = try drawn(sliced, size: CGSize(width: 100, height: 10))
        #expect([9, 11].map { picture.pixel(x: $0, y: 5).rgbValue } == [0xFF0000, 0x0000FF])
    }

    @Test func aClockwiseArcPassesBelowItsCentre() {
        let arc = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
        #expect(arc.contains(CGPoint(x: 0, y: 5)))
        #expect(!arc.contains(CGPoint(x: 0, y: -5)))
    }

    @Test func onlyTheChosenCornersAreRounded() {
        let path = UIBezierPath(
            roundedRect: CGRect(x: 0, y: 0, width: 50, height: 50), byRoundingCorners: .topRight,
            cornerRadii: CGSize(width: 10, height: 10))
        #expect([1, 49].map { path.contains(CGPoint(x: $0, y: 1)) } == [true, false])
    }
}
