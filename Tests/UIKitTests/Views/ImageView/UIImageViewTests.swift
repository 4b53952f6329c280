import TestSupport
import Testing
import UIKit

@MainActor
struct UIImageViewTests {
    private let harness = Harness { UIViewController() }
    private let view = UIImageView(image: .halves(.red, .blue, width: 40, height: 20))

    init() {
        harness.root.view.backgroundColor = .white
        view.frame = CGRect(x: 100, y: 100, width: 100, height: 100)
        harness.root.view.addSubview(view)
    }

    /// The colour on screen at a point of the view.
    private func color(_ x: CGFloat, _ y: CGFloat) -> Int {
        harness.wait(0)
        return harness.pixel(at: CGPoint(x: 100 + x, y: 100 + y)).rgbValue
    }

    /// Each case gives where the image's top left and bottom right corners should be.
    @Test(
        arguments: [
            (.scaleToFill, [0, 0, 100, 100]), (.scaleAspectFit, [0, 25, 100, 75]),
            (.scaleAspectFill, [-50, 0, 150, 100]),
            (.center, [30, 40, 70, 60]), (.top, [30, 0, 70, 20]), (.left, [0, 40, 40, 60]),
            (.bottomRight, [60, 80, 100, 100]), (.bottom, [30, 80, 70, 100]), (.right, [60, 40, 100, 60]),
            (.topLeft, [0, 0, 40, 20]), (.topRight, [60, 0, 100, 20]), (.bottomLeft, [0, 80, 40, 100]),
            (.redraw, [0, 0, 100, 100]),
        ] as [(UIView.ContentMode, [CGFloat])])
    func theContentModePlacesTheImage(mode: UIView.ContentMode, corners: [CGFloat]) {
        view.contentMode = mode
        let (left, top, right, bottom) = (corners[0], corners[1], corners[2], corners[3])
        #expect(color(left + 4, top + 4) == 0xFF0000)
        #expect(color(right - 4, bottom - 4) == 0x0000FF)
        #expect(color(left - 4, top + 4) == 0xFFFFFF)
        #expect(color(right - 4, bottom + 4) == 0xFFFFFF)
    }

    @Test func aBackgroundShowsAroundTheImage() {
        view.contentMode = .center
        view.backgroundColor = .green
        #expect(color(5, 5) == 0x00FF00 && color(35, 50) == 0xFF0000)
    }

    @Test func itTakesNoTouchesUntilAsked() {
        var taps = 0
        view.addGestureRecognizer(UITapGestureRecognizer(handler: { _ in taps += 1 }))
        harness.tap(at: view.center)
        #expect(taps == 0)
        view.isUserInteractionEnabled = true
        harness.tap(at: view.center)
        #expect(taps == 1)
    }

    @Test func aPhotoShownSmallIsSharpAgainWhenEnlarged() {
        view.image = .halves(.red, .blue, width: 1200, height: 1200)
        view.frame.size = CGSize(width: 10, height: 10)
        #expect(color(1, 5) == 0xFF0000 && color(9, 5) == 0x0000FF)
        view.transform = CGAffineTransform(scaleX: 30, y: 30)
        #expect(color(4, 5) == 0xFF0000 && color(6, 5) == 0x0000FF)
    }

    @Test func anAnimatedImagePlaysOfItsOwnAccord() {
        view.image = .animatedImage(with: [.halves(.red, .red), .halves(.blue, .blue)], duration: 1)
        let shown = (0..<3).map { _ in
            defer { harness.wait(0.55) }
            return color(50, 50)
        }
        #expect(shown == [0xFF0000, 0x0000FF, 0xFF0000])
    }

    @Test func aTemplateTakesTheTint() {
        view.image = view.image?.withRenderingMode(.alwaysTemplate)
        #expect(color(20, 50) == 0x007AFF)
        harness.window.tintColor = .green
        #expect(color(80, 50) == 0x00FF00)
    }

    @Test func aSymbolIsDrawnAtTheSizeShownAndKeepsAnOriginalColour() throws {
        view.image = UIImage(systemName: "plus")?.withTintColor(.red, renderingMode: .alwaysOriginal)
        #expect(color(50, 50) == 0xFF0000)
        #expect(try #require(view.layer.contents as? CGImage).width == 300)
        #expect(try harness.element("Add").role == .image)
    }

    @Test func aSymbolsOwnConfigurationOverridesTheViews() {
        view.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 34)
        view.image = UIImage(systemName: "circle")
        #expect(view.intrinsicContentSize.width > 34)
        view.image = UIImage(systemName: "circle", withConfiguration: UIImage.SymbolConfiguration(pointSize: 10))
        #expect(view.intrinsicContentSize.width < 13)
    }

    @Test func anAnimationRunsItsRoundsAndGivesWayToTheImage() {
        view.animationImages = [.halves(.green, .green), .halves(.black, .black)]
        view.animationDuration = 1
        view.animationRepeatCount = 1
        view.startAnimating()
        let colors = (0..<3).map { step in
            harness.wait(step == 0 ? 0.25 : 0.5)
            return color(20, 50)
        }
        #expect(colors == [0x00FF00, 0x000000, 0xFF0000])
        #expect(!view.isAnimating)
    }
}
