import TestSupport
import Testing

@testable import UIKit

@MainActor struct SegmentedControlTests {
    let control = UISegmentedControl(items: ["Baseball", "Basketball", "Football", "Golf", "Hockey"])

    init() {
        control.frame = CGRect(x: 16, y: 100, width: 360, height: 32)
        control.selectedSegmentIndex = 2
    }

    @Test func tapSelectsAndReportsOnlyChanges() throws {
        var reported: [Int] = []
        control.addAction(UIAction { _ in reported.append(control.selectedSegmentIndex) }, for: .valueChanged)
        control.setEnabled(false, forSegmentAt: 4)
        let harness = Harness(controls: control)
        harness.tapKeys("Golf", "Golf")
        harness.tap(at: CGPoint(x: 340, y: 116))
        #expect(reported == [3])
        #expect(try harness.element("Golf").traits == [.selected])
    }

    /// Measured on iOS 16.
    @Test func thumbAndDividersStandWhereIOSHasThem() {
        let harness = Harness(controls: control)
        #expect(control.thumb.convert(control.thumb.bounds, to: nil) == CGRect(x: 162, y: 102, width: 67, height: 28))
        let greys = [87.5, 303.5, 300].map { Int(harness.pixel(at: CGPoint(x: $0, y: 116)).red) }
        #expect(zip(greys, [0xD7, 0xD7, 0xEE]).allSatisfy { abs($0 - $1) <= 4 })
    }

    @Test func thumbIsDraggedAndCommitsOnRelease() {
        let harness = Harness(controls: control)
        harness.touchDown("Football")
        harness.touchMove(to: CGPoint(x: 40, y: 300), seconds: 0.2)
        #expect(control.selectedSegmentIndex == 2 && control.thumb.center.x == 35.5)
        harness.touchUp()
        #expect(control.selectedSegmentIndex == 0)
    }

    @Test func momentaryControlReportsAndForgets() {
        var reported: [Int] = []
        control.isMomentary = true
        control.addAction(UIAction { _ in reported.append(control.selectedSegmentIndex) }, for: .valueChanged)
        Harness(controls: control).tapKeys("Golf", "Golf")
        #expect(reported == [3, 3] && control.selectedSegmentIndex == UISegmentedControl.noSegment)
    }

    @Test func selectionStaysWithItsSegment() {
        control.removeSegment(at: 0, animated: false)
        #expect(control.selectedSegmentIndex == 1)
        control.removeSegment(at: 1, animated: false)
        #expect(control.selectedSegmentIndex == UISegmentedControl.noSegment)
    }

    @Test func servesAsATitleAndMirrors() throws {
        let page = UIViewController()
        let title = UISegmentedControl(items: ["All", "Missed"])
        page.navigationItem.titleView = title
        let harness = Harness(Configuration(locale: "ar")) { UINavigationController(rootViewController: page) }
        harness.tap("Missed")
        #expect(title.selectedSegmentIndex == 1)
        #expect(abs(title.convert(title.bounds, to: nil).midX - 196.5) < 1)
        #expect(try harness.element("Missed").frame.minX < harness.element("All").frame.minX)
    }
}
