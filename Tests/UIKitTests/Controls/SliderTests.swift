import TestSupport
import Testing
import UIKit

@MainActor
final class SliderTests {
    let harness = Harness { UIViewController() }
    /// The thumb travels 200 points, from x 64.5.
    let slider = UISlider(frame: CGRect(x: 50, y: 300, width: 229, height: 31))
    var changes: [Float] = []

    init() {
        slider.addAction(UIAction { [unowned self] _ in changes.append(slider.value) }, for: .valueChanged)
        slider.maximumValue = 100
        harness.root.view.backgroundColor = .white
        harness.root.view.addSubview(slider)
        harness.settle()
    }

    private func point(_ x: CGFloat) -> CGPoint { CGPoint(x: x, y: 315) }

    @Test func theThumbFollowsTheFingerAndStopsAtTheEnd() {
        harness.touchDown(at: point(70))
        harness.touchMove(to: point(170), seconds: 0.2)
        #expect(slider.value == 50)
        #expect(changes.count > 1 && changes.last == 50)
        harness.touchMove(to: CGPoint(x: 390, y: 600), seconds: 0.2)
        harness.touchUp()
        #expect(harness.elements(.slider).map(\.value) == ["100%"])
    }

    @Test func theTrackAndADisabledThumbTakeNoDrag() {
        harness.drag(from: point(200), to: point(250))
        slider.isEnabled = false
        harness.drag(from: point(65), to: point(250))
        #expect(slider.value == 0 && changes.isEmpty)
    }

    @Test func oneThatIsNotContinuousReportsOnlyTheEnd() {
        slider.isContinuous = false
        harness.drag(from: point(65), to: point(115))
        #expect(changes == [25])
    }

    @Test func aLimitThatPassesTheOtherCarriesItAlong() {
        slider.minimumValue = 150
        #expect([slider.minimumValue, slider.value, slider.maximumValue] == [150, 150, 150])
        harness.drag(from: point(65), to: point(200))
        slider.maximumValue = -5
        slider.value = .nan
        harness.settle()
        #expect([slider.minimumValue, slider.value, slider.maximumValue] == [-5, -5, -5])
        #expect(changes.isEmpty)
    }

    @Test func rightToLeftItStartsOnTheRight() {
        slider.semanticContentAttribute = .forceRightToLeft
        harness.drag(from: point(265), to: point(215))
        #expect(slider.value == 25)
    }

    @Test func aDragOfTheThumbDoesNotScrollTheViewAround() {
        let scrollView = UIScrollView(frame: harness.window.bounds)
        scrollView.contentInsetAdjustmentBehavior = .never
        scrollView.contentSize = CGSize(width: 2000, height: 2000)
        scrollView.addSubview(slider)
        harness.root.view.addSubview(scrollView)
        harness.drag(from: point(65), to: point(165))
        #expect(slider.value == 50 && scrollView.contentOffset == .zero)
        harness.drag(from: point(260), to: point(160))
        #expect(slider.value == 50 && scrollView.contentOffset.x > 50)
    }

    /// On iOS 16 this track runs from x 11 to 289 and y 26 to 30, under a thumb from y 13.5 to 40.5.
    @Test func itLooksAsMeasured() {
        let bounds = CGRect(x: 10, y: 12, width: 280, height: 31)
        let track = slider.trackRect(forBounds: bounds)
        #expect(track == CGRect(x: 11, y: 26, width: 278, height: 4))
        let thumb = slider.thumbRect(forBounds: bounds, trackRect: track, value: 0)
        #expect(thumb == CGRect(x: 11, y: 13.5, width: 27, height: 27))
        slider.value = 50
        harness.settle()
        #expect(harness.pixel(at: point(80)).rgbValue == 0x007AFF)
        #expect(harness.pixel(at: point(250)).rgbValue == 0xE4E4E6)
    }
}
