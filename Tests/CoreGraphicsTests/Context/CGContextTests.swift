import CoreGraphics
import Testing

struct CGContextTests {
    let context: CGContext
    let whole = CGRect(x: 0, y: 0, width: 50, height: 50)
    let topHalf = CGRect(x: 0, y: 0, width: 50, height: 25)
    let red = Pixel(red: 255, green: 0, blue: 0)

    init() throws {
        context = try #require(CGContext(pixelWidth: 100, pixelHeight: 100, scale: 2))
        context.setFillColor(red: 1, green: 0, blue: 0, alpha: 1)
    }

    func pixel(_ x: Int, _ y: Int) throws -> Pixel {
        try #require(context.makeImage()).pixel(x: 2 * x, y: 2 * y)
    }

    @Test func restoringBringsBackTheClipTransformAndColour() throws {
        context.saveGState()
        context.clip(to: topHalf)
        context.translateBy(x: 25, y: 0)
        context.setFillColor(gray: 0, alpha: 1)
        context.fill(whole)
        context.restoreGState()
        context.fill(CGRect(x: 0, y: 40, width: 10, height: 10))
        #expect(try pixel(30, 10) == Pixel(red: 0, green: 0, blue: 0))
        #expect(try pixel(30, 30).alpha == 0)
        #expect(try pixel(5, 45) == red)
    }

    @Test func badStateDoesNotRuinTheContext() throws {
        context.saveGState()
        context.setLineDash(phase: 0, lengths: [0, -1])
        context.stroke(CGRect(x: CGFloat.nan, y: 0, width: .infinity, height: 1e30))
        context.scaleBy(x: 0, y: .nan)
        context.fill(whole)
        context.restoreGState()
        let warnings = Log.capture { context.restoreGState() }
        #expect(warnings.count == 1)
        context.fill(CGRect(x: -1e12, y: -1e12, width: 1e13, height: 1e13))
        #expect(try pixel(25, 25) == red)
    }

    @Test func impossibleSizesGiveNil() {
        #expect(CGContext(pixelWidth: 0, pixelHeight: 1, scale: 1) == nil)
        #expect(CGContext(pixelWidth: .max, pixelHeight: .max, scale: 1) == nil)
        #expect(CGContext(pixelWidth: 30_000, pixelHeight: 30_000, scale: 1) == nil)
    }

    @Test func dashesLeaveGaps() throws {
        context.setLineWidth(4)
        context.setLineDash(phase: 0, lengths: [10, 5])
        context.strokeLineSegments(between: [CGPoint(x: 0, y: 10), CGPoint(x: 50, y: 10)])
        #expect(try [5, 12, 17].map { try pixel($0, 10).alpha } == [255, 0, 255])
    }

    @Test func aTransparencyLayerFadesAsAWhole() throws {
        context.setAlpha(0.5)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        context.fill(whole)
        context.fill(topHalf)
        context.endTransparencyLayer()
        #expect(try pixel(10, 10).alpha == 128)
        #expect(try pixel(10, 40).alpha == 128)
    }

    @Test func aBlendModeReachesNoFurtherThanTheShape() throws {
        context.fill(whole)
        context.setBlendMode(.sourceIn)
        context.setFillColor(red: 0, green: 0, blue: 1, alpha: 1)
        context.fill(topHalf)
        context.clear(CGRect(x: 40, y: 40, width: 10, height: 10))
        #expect(try pixel(10, 10) == Pixel(red: 0, green: 0, blue: 255))
        #expect(try pixel(10, 40) == red)
        #expect(try pixel(45, 45).alpha == 0)
    }

    @Test func aShadowIsOffsetAndSoft() throws {
        context.setShadow(offset: CGSize(width: 0, height: 10), blur: 4, color: CGColor(gray: 0, alpha: 1))
        context.fill(topHalf)
        #expect(try pixel(25, 10) == red)
        #expect(try pixel(25, 27).alpha > 250)
        #expect(try (100...140).contains(pixel(25, 35).alpha))
        #expect(try pixel(25, 45).alpha == 0)
    }

    @Test func aGradientExtendsOnlyWhereAsked() throws {
        let colors = [CGColor(gray: 0, alpha: 1), CGColor(gray: 1, alpha: 1)]
        let gradient = try #require(CGGradient(colorsSpace: nil, colors: colors as CFArray, locations: [0, 1]))
        context.drawLinearGradient(
            gradient, start: CGPoint(x: 10, y: 0), end: CGPoint(x: 40, y: 0), options: .drawsAfterEndLocation)
        #expect(try pixel(5, 5).alpha == 0)
        #expect(try (125...133).contains(pixel(25, 5).red))
        #expect(try pixel(45, 5) == Pixel(red: 255, green: 255, blue: 255))
    }

    @Test func imagesAndMasksAreUpsideDownInATopDownContext() throws {
        context.fill(topHalf)
        let image = try #require(context.makeImage())
        context.clear(whole)
        context.draw(image, in: whole)
        #expect(try [pixel(10, 10).alpha, pixel(10, 40).alpha] == [0, 255])
        context.clear(whole)
        context.clip(to: whole, mask: image)
        context.fill(whole)
        #expect(try [pixel(10, 10).alpha, pixel(10, 40).alpha] == [0, 255])
    }

    @Test func aBitmapContextWritesTheCallersBytesFromTheBottom() throws {
        var bytes = [UInt8](repeating: 0, count: 8)
        try bytes.withUnsafeMutableBytes { buffer in
            let context = try #require(
                CGContext(
                    data: buffer.baseAddress, width: 1, height: 2, bitsPerComponent: 8, bytesPerRow: 4,
                    space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
            context.setFillColor(red: 1, green: 0, blue: 0, alpha: 1)
            context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
        }
        #expect(bytes == [0, 0, 0, 0, 255, 0, 0, 255])
    }
}
