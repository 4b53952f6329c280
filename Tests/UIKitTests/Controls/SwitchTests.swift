import TestSupport
import Testing
import UIKit

@MainActor
final class SwitchTests {
    let harness = Harness { UIViewController() }
    let toggle = UISwitch(frame: CGRect(x: 100, y: 300, width: 200, height: 200))
    var changes: [Bool] = []

    init() {
        toggle.addAction(UIAction { [unowned self] _ in changes.append(toggle.isOn) }, for: .valueChanged)
        harness.root.view.addSubview(toggle)
        harness.settle()
    }

    @Test func aTapFlipsItAndCodeDoesSoSilently() {
        #expect(toggle.frame.size == CGSize(width: 51, height: 31))
        harness.tap(at: toggle.center)
        let track = harness.pixel(at: CGPoint(x: 106, y: 315))
        #expect([track.red, track.green, track.blue] == [0x34, 0xC7, 0x59])
        #expect(harness.elements(.switch).map(\.value) == ["1"])
        toggle.isOn = false
        #expect(changes == [true])
    }

    /// On iOS 16 a switch at x 304 has its thumb from 306 to 333 when off, and from 326 to 353 when on.
    @Test func itLooksAsMeasured() {
        harness.root.view.backgroundColor = .white
        toggle.frame.origin.x = 304
        func isWhite(at places: [CGFloat]) -> [Bool] {
            harness.settle()
            return places.map { harness.pixel(at: CGPoint(x: $0, y: 315.5)).red == 0xFF }
        }
        #expect(isWhite(at: [303.5, 305.5, 306.5, 332.5, 333.5]) == [true, false, true, true, false])
        #expect(harness.pixel(at: CGPoint(x: 350, y: 315)).red == 0xE9)
        toggle.isOn = true
        #expect(isWhite(at: [325.5, 326.5, 352.5, 353.5, 355.5]) == [false, true, true, false, true])
    }

    @Test func aDragFlipsItUnlessItComesBack() {
        harness.root.view.addGestureRecognizer(UIPanGestureRecognizer())
        harness.touchDown(at: CGPoint(x: 115, y: 315))
        harness.touchMove(to: CGPoint(x: 140, y: 315), seconds: 0.2)
        harness.touchMove(to: CGPoint(x: 115, y: 315), seconds: 0.2)
        harness.touchUp()
        #expect(changes.isEmpty)
        harness.drag(from: CGPoint(x: 115, y: 315), to: CGPoint(x: 300, y: 315))
        #expect(changes == [true])
    }
}
