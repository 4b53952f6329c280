import SwiftUI
import TestSupport
import Testing

@MainActor
struct ValuePickerTests {
    /// 9:33 on 8 January 2023.
    private let start = Date(timeIntervalSince1970: 1_673_170_380)

    private func launchForm(@ViewBuilder rows: @escaping (Binding<Date>) -> some View) -> Harness {
        launch {
            WithState(start) { date in
                Form {
                    rows(date)
                    Text(date.wrappedValue.ISO8601Format())
                }
            }
            .environment(\.timeZone, .gmt)
        }
    }

    @Test func aWheelChoosesATagUnlessTheBindingRefuses() {
        let app = launch {
            WithState(1) { size in
                let limited = Binding(get: { size.wrappedValue }, set: { if $0 < 4 { size.wrappedValue = $0 } })
                Picker("Size", selection: limited) {
                    ForEach(0..<6) { Text("Size \($0)").tag($0) }
                }
                .pickerStyle(.wheel)
                Button("Reset from \(size.wrappedValue)") { size.wrappedValue = 0 }
            }
        }
        app.tap("Size 3")
        app.tap("Size 4")
        #expect(app.elements(.picker).map(\.value) == ["Size 3"])
        app.tap("Reset from 3")
        #expect(app.elements(.picker).map(\.value) == ["Size 0"])
    }

    @Test func aChipOpensACalendarWithinTheRange() throws {
        let app = launchForm { DatePicker("Birthday", selection: $0, in: start..., displayedComponents: .date) }
        app.tap("Jan 8, 2023")
        #expect(try app.element("Saturday, January 7").traits == [.disabled])
        app.tap("20")
        app.key(.escape)
        #expect(app.shows("Jan 20, 2023") && app.shows("2023-01-20T09:33:00Z"))
    }

    @Test func theWheelAndGraphicalStylesShareADate() {
        let app = launchForm { date in
            DatePicker("Day", selection: date, displayedComponents: .date).datePickerStyle(.graphical)
            DatePicker("Time", selection: date, displayedComponents: .hourAndMinute).datePickerStyle(.wheel)
                .labelsHidden()
        }
        app.tap("Monday, January 2")
        app.tap("PM")
        #expect(app.shows("2023-01-02T21:33:00Z"))
    }

    @Test func aColorPickerWritesItsBinding() throws {
        let app = launch {
            WithState(Color.red) { color in
                ColorPicker("Ink", selection: color)
                color.wrappedValue
            }
        }
        app.tap("Ink")
        let grid = try #require(app.elements(.picker).first).frame
        app.tap(at: CGPoint(x: grid.maxX - 10, y: grid.minY + 10))
        app.tap("Close")
        #expect(app.pixel(at: CGPoint(x: 200, y: 500)) == Pixel(red: 0, green: 0, blue: 0))
    }

    /// On iOS 16 chips 34.33 high start at x 238.33 and 264, and the well at 325. All end at 353, in rows of 44.
    @Test func theyStandInAFormAsMeasured() {
        let app = launchForm { date in
            DatePicker("Birthday", selection: date, displayedComponents: .date)
            DatePicker("Bed Time", selection: date, displayedComponents: .hourAndMinute)
            ColorPicker("Favorite Color", selection: .constant(Color.yellow))
        }
        let frames = app.elements(.button).map(\.frame)
        #expect(frames.count == 3)
        for (frame, expected) in zip(
            frames, [(x: 238.33, height: 34.33), (x: 264.0, height: 34.33), (x: 325.0, height: 28.0)])
        {
            #expect(isNear(frame.minX, expected.x, within: 1) && isNear(frame.maxX, 353), "\(frame)")
            #expect(isNear(frame.height, expected.height))
        }
        #expect(app.elements(.cell).map(\.frame.height) == [44, 44, 44, 44])
    }
}
