import TestSupport
import Testing
import UIKit

@MainActor
final class DatePickerTests {
    let harness = Harness { UIViewController() }
    let picker = UIDatePicker()
    var changes: [String] = []

    init() throws {
        picker.timeZone = .gmt
        picker.date = try date("2023-01-31T09:33")
        picker.frame.origin = CGPoint(x: 30, y: 100)
        picker.addAction(
            UIAction { [unowned self] _ in changes.append(String(picker.date.ISO8601Format().prefix(16))) },
            for: .valueChanged)
        harness.root.view.addSubview(picker)
    }

    private func date(_ text: String) throws -> Date { try Date("\(text):00Z", strategy: .iso8601) }

    private func show(_ mode: UIDatePicker.Mode, _ style: UIDatePickerStyle) {
        picker.datePickerMode = mode
        picker.preferredDatePickerStyle = style
        harness.settle()
    }

    private var wheels: [String?] { harness.elements(.picker).map(\.value) }

    @Test func aShorterMonthCutsTheDayBack() {
        show(.date, .wheels)
        #expect(wheels == ["January", "31", "2023"])
        harness.tap("February")
        #expect(wheels == ["February", "28", "2023"])
        harness.tap("30")
        #expect(wheels == ["February", "28", "2023"])
        #expect(changes == ["2023-02-28T09:33"])
    }

    @Test func theWheelsFollowTheLocale() {
        picker.locale = Locale(identifier: "de_DE")
        show(.date, .wheels)
        #expect(wheels == ["31", "Januar", "2023"])
        picker.minuteInterval = 15
        show(.time, .wheels)
        #expect(wheels == ["09", "30"])
        harness.tap("11")
        #expect(changes == ["2023-01-31T11:33"])
    }

    @Test func aWheelTurnsBackToTheLimit() throws {
        picker.maximumDate = try date("2023-02-01T18:00")
        show(.dateAndTime, .wheels)
        harness.tap("Thu Feb 2")
        #expect(wheels == ["Wed Feb 1", "6", "00", "PM"])
        harness.tap("AM")
        #expect(changes == ["2023-02-01T18:00", "2023-02-01T06:00"])
    }

    @Test func aCountdownIsNeverNothing() {
        show(.countDownTimer, .automatic)
        harness.tap("0 min")
        #expect(picker.countDownDuration == 60)
        harness.tap("2 hours")
        #expect(picker.countDownDuration == 7260)
    }

    @Test func theCalendarTurnsMonthsAndKeepsTheTime() throws {
        picker.minimumDate = try date("2023-01-10T12:00")
        show(.date, .inline)
        #expect(try harness.element("Monday, January 9").traits == [.disabled])
        #expect(try harness.element("Previous Month").traits.contains(.disabled))
        #expect(try harness.element("Sunday, January 1").frame.minX == 38)
        harness.tap("10")
        harness.tap("Next Month")
        harness.drag(from: CGPoint(x: 300, y: 280), to: CGPoint(x: 100, y: 280), seconds: 0.15)
        harness.tap("Friday, March 3")
        harness.tap("March 2023")
        harness.tap("2024")
        #expect(changes == ["2023-01-10T12:00", "2023-03-03T12:00", "2024-03-03T12:00"])
    }

    @Test func eachChipOpensAPanelUntilATapOutsideOrEscape() throws {
        show(.dateAndTime, .compact)
        let chip = try harness.element("Jan 31, 2023").frame
        harness.tap("Jan 31, 2023")
        #expect(try #require(harness.elements(.popover).first).frame.minY > chip.maxY)
        harness.tap("8")
        harness.tap(at: CGPoint(x: 200, y: 800))
        harness.tap("9:33 AM")
        harness.tap("PM")
        harness.key(.escape)
        #expect(harness.elements(.button).map(\.label) == ["Jan 8, 2023", "9:33 PM"])
        #expect(changes == ["2023-01-08T09:33", "2023-01-08T21:33"])
    }
}
