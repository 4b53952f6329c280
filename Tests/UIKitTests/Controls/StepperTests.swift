import TestSupport
import Testing
import UIKit

@MainActor
final class StepperTests {
    let harness = Harness { UIViewController() }
    let stepper = UIStepper(frame: CGRect(x: 283, y: 166, width: 10, height: 10))
    var changes: [Double] = []

    init() {
        stepper.addAction(UIAction { [unowned self] _ in changes.append(stepper.value) }, for: .valueChanged)
        harness.root.view.backgroundColor = .white
        harness.root.view.addSubview(stepper)
        harness.settle()
    }

    @Test func tapsStepUpToTheLimitAndThenWrapIfAsked() throws {
        (stepper.maximumValue, stepper.stepValue) = (5, 3)
        #expect(try harness.element("Decrement").traits == [.disabled])
        for _ in 0..<3 { harness.tap(at: CGPoint(x: 350, y: 180)) }
        #expect(changes == [3, 5])
        stepper.wraps = true
        harness.tap("Increment")
        harness.tap("Decrement")
        #expect(changes == [3, 5, 0, 5])
    }

    @Test func aHoldRepeatsSlowlyAndThenFast() {
        harness.touchDown("Increment")
        harness.wait(2.05)
        #expect(changes == [1, 2, 3, 4])
        harness.wait(1)
        harness.touchUp()
        harness.wait(1)
        #expect(stepper.value == 14)
    }

    @Test func aHoldCanReportOnlyItsEndOrNotRepeat() {
        stepper.isContinuous = false
        for repeats in [true, false] {
            stepper.autorepeat = repeats
            harness.touchDown("Increment")
            harness.wait(1.6)
            harness.touchUp()
        }
        #expect(changes == [3, 4])
    }

    @Test func aFingerThatLeavesMakesNoStep() {
        harness.touchDown("Increment")
        harness.touchMove(to: CGPoint(x: 350, y: 500))
        harness.wait(1)
        harness.touchUp()
        #expect(changes.isEmpty)
    }

    /// Measured on iOS 16, where the divider is at x 329.33 and the plus runs from 347 to 360.67.
    @Test func itLooksAsMeasured() {
        #expect(stepper.frame.size == CGSize(width: 94, height: 32))
        let expected: [(x: CGFloat, grey: Int)] = [
            (284, 0xEE), (298.5, 0xEE), (300.4, 0x77), (312, 0x77), (314, 0xEE), (330, 0xD6), (331, 0xEE), (346, 0xEE),
            (347.7, 0), (359.7, 0), (361.5, 0xEE),
        ]
        for (x, grey) in expected {
            #expect(abs(Int(harness.pixel(at: CGPoint(x: x, y: 182)).red) - grey) <= 3, "at x \(x)")
        }
    }
}
