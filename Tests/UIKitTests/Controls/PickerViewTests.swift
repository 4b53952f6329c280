import TestSupport
import Testing
import UIKit

@MainActor
final class PickerViewTests: NSObject, UIPickerViewDataSource, UIPickerViewDelegate {
    let harness = Harness { UIViewController() }
    let picker = UIPickerView(frame: CGRect(x: 0, y: 200, width: 320, height: 216))
    var counts = [5, 1_000_000]
    var choices: [String] = []
    var titlesAsked = 0

    override init() {
        super.init()
        picker.dataSource = self
        picker.delegate = self
        let scrollView = UIScrollView(frame: harness.window.bounds)
        scrollView.contentInsetAdjustmentBehavior = .never
        scrollView.contentSize = CGSize(width: 0, height: 2000)
        scrollView.addSubview(picker)
        harness.root.view.addSubview(scrollView)
        harness.settle()
    }

    func numberOfComponents(in pickerView: UIPickerView) -> Int { counts.count }
    func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int { counts[component] }

    func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
        titlesAsked += 1
        return "\(component == 0 ? "A" : "B")\(row)"
    }

    func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {
        choices.append("\(component):\(row)")
    }

    @Test func aTapTurnsToARowAndOnlyRowsInSightAreMade() {
        harness.tap("A2")
        harness.tap("B1")
        #expect(choices == ["0:2", "1:1"])
        #expect(harness.elements(.picker).map(\.value) == ["A2", "B1"])
        #expect(titlesAsked < 20)
    }

    @Test func aSlowDragRestsOnTheNearestRowAndScrollsNothingElse() throws {
        harness.drag(from: CGPoint(x: 240, y: 380), to: CGPoint(x: 240, y: 270), seconds: 2)
        #expect(choices == ["1:3"])
        #expect(abs(try harness.element("B3").frame.midY - 308) < 0.01)
    }

    @Test func aFlingCoastsOnButNotPastTheEnd() {
        for x in [80.0, 240] { harness.drag(from: CGPoint(x: x, y: 380), to: CGPoint(x: x, y: 270), seconds: 0.1) }
        #expect(choices.count == 2 && choices.first == "0:4")
        #expect(picker.selectedRow(inComponent: 1) > 10)
    }

    @Test func codeSelectsSilentlyAndAReloadKeepsTheRowInRange() {
        picker.selectRow(99, inComponent: 0, animated: true)
        picker.selectRow(500_000, inComponent: 1, animated: false)
        harness.settle()
        #expect(harness.elements(.picker).map(\.value) == ["A4", "B500000"])
        counts = [0, 3]
        picker.reloadAllComponents()
        harness.drag(from: CGPoint(x: 80, y: 380), to: CGPoint(x: 80, y: 270))
        #expect(picker.selectedRow(inComponent: 0) == -1 && picker.selectedRow(inComponent: 1) == 2)
        #expect(choices.isEmpty)
    }
}
