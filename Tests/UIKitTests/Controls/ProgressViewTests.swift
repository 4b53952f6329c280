import TestSupport
import Testing
import UIKit

@MainActor
struct ProgressViewTests {
    let harness = Harness { UIViewController() }
    let bar = UIProgressView(frame: CGRect(x: 100, y: 300, width: 200, height: 50))

    init() {
        harness.root.view.backgroundColor = .white
        harness.root.view.addSubview(bar)
    }

    private func color(_ x: CGFloat) -> Int { harness.pixel(at: CGPoint(x: x, y: 302)).rgbValue }

    @Test func aButtonFillsItOverTime() {
        let button = UIButton(primaryAction: UIAction(title: "Go") { _ in bar.setProgress(0.75, animated: true) })
        button.frame = CGRect(x: 100, y: 400, width: 100, height: 44)
        harness.root.view.addSubview(button)
        harness.tap("Go", settles: false)
        harness.wait(0.3)
        #expect(color(110) == 0x007AFF && color(240) == 0xE4E4E6)
        harness.settle()
        #expect(color(248) == 0x007AFF && color(252) == 0xE4E4E6)
        #expect(harness.elements(.progressIndicator).map(\.value) == ["75%"])
        #expect(bar.frame.height == 4)
    }

    @Test func progressStaysInRangeAndTakesItsColour() {
        bar.progressTintColor = .red
        bar.progress = 7
        bar.progress = .nan
        harness.settle()
        #expect(bar.progress == 1 && color(295) == 0xFF0000)
    }
}
