import TestSupport
import Testing
import UIKit

@MainActor
final class ColorWellTests {
    let harness = Harness { UIViewController() }
    let well = UIColorWell(frame: CGRect(x: 325, y: 200, width: 28, height: 28))
    var changeCount = 0

    init() {
        well.title = "Ink"
        well.selectedColor = .blue
        well.addAction(UIAction { [unowned self] _ in changeCount += 1 }, for: .valueChanged)
        harness.root.view.backgroundColor = .white
        harness.root.view.addSubview(well)
        harness.settle()
    }

    private func color(atX x: CGFloat) -> Int { harness.pixel(at: CGPoint(x: x, y: 214)).rgbValue }

    @Test func aSquareOfTheGridBecomesItsColour() throws {
        harness.tap("Ink")
        let grid = try #require(harness.elements(.picker).first).frame
        harness.tap(at: CGPoint(x: grid.maxX - 10, y: grid.minY + 10))
        harness.tap("Close")
        #expect(harness.elements(.sheet).isEmpty)
        #expect(changeCount == 1 && color(atX: 339) == 0x000000)
    }

    @Test func slidersMixAColourWithOpacityOnlyIfAllowed() throws {
        harness.tap("Ink")
        #expect(harness.elements(.slider).map(\.label) == ["Opacity"])
        harness.tap("Close")
        well.supportsAlpha = false
        harness.tap("Ink")
        harness.tap("Sliders")
        let red = try harness.element("Red").frame
        harness.drag(from: CGPoint(x: red.minX + 14, y: red.midY), to: CGPoint(x: red.maxX, y: red.midY))
        #expect(harness.elements(.slider).map(\.value) == ["255", "0", "255"])
        harness.key(.escape)
        #expect(color(atX: 339) == 0xFF00FF)
    }

    /// On iOS 16 the ring runs from x 325 to 328, green on that side, and the swatch from 330 to 348.
    @Test func itLooksAsMeasured() {
        #expect([324.5, 328.5, 329.5, 348.5].allSatisfy { color(atX: $0) == 0xFFFFFF })
        #expect([330.5, 347.5].allSatisfy { color(atX: $0) == 0x0000FF })
        let ring = harness.pixel(at: CGPoint(x: 326.5, y: 214))
        #expect(ring.green > 0xE0 && ring.red < 0x60)
    }
}
