import SwiftUI
import TestSupport
import Testing

private struct Checkbox: ToggleStyle {
    func makeBody(configuration: ToggleStyleConfiguration) -> some View {
        Button(configuration.isOn ? "Checked" : "Unchecked") { configuration.isOn.toggle() }
    }
}

@MainActor struct ToggleTests {
    /// The switch ends 18 points inside its row, measured on iOS 16.
    @Test func switchInARowFlipsItsBinding() throws {
        let harness = launch {
            WithState(false) { isOn in
                List {
                    Toggle("Mark", isOn: isOn)
                    Text(isOn.wrappedValue ? "Present" : "Away")
                }
            }
        }
        let row = harness.elements(.cell)[0].frame
        let control = try #require(harness.elements(.switch).first)
        #expect(control.label == "Mark" && row.height == 44 && isNear(row.maxX - control.frame.maxX, 18))
        harness.tap("Mark")
        #expect(harness.shows("Present") && harness.elements(.switch)[0].value == "1")
    }

    @Test func hiddenLabelStillNamesTheSwitchAndAConstantHolds() throws {
        let harness = launch { Toggle("Wi-Fi", isOn: .constant(true)).labelsHidden().tint(.red) }
        harness.tap("Wi-Fi")
        let control = try harness.element("Wi-Fi")
        #expect(control.value == "1" && isNear(control.frame.midX, 196.5))
        #expect(harness.pixel(at: CGPoint(x: control.frame.minX + 8, y: control.frame.midY)).red == 255)
    }

    @Test func customStyleWorksTheBinding() {
        let harness = launch { WithState(false) { Toggle("Agree", isOn: $0).toggleStyle(Checkbox()) } }
        harness.tap("Unchecked")
        #expect(harness.shows("Checked"))
    }
}

@MainActor struct SegmentedPickerTests {
    @Test func segmentsFollowTagsAndIdentifiers() throws {
        let harness = launch {
            WithState("Golf") { sport in
                Form {
                    Picker("Sport", selection: sport) {
                        ForEach(["Baseball", "Golf"], id: \.self) { Text($0) }
                        Text("Other").tag("none")
                    }
                    .pickerStyle(.segmented)
                    Button("Reset from \(sport.wrappedValue)") { sport.wrappedValue = "Baseball" }
                }
            }
        }
        #expect(try harness.element("Golf").traits.contains(.selected))
        #expect(harness.elements(.cell)[0].frame.height == 44)
        harness.tap("Other")
        harness.tap("Reset from none")
        #expect(harness.elements(.segmentedControl).map(\.value) == ["Baseball"])
    }

    @Test func optionalSelectionMayBeNone() {
        let harness = launch {
            WithState(Int?.none) { number in
                Picker("Number", selection: number) {
                    Text("None").tag(Int?.none)
                    Text("One").tag(1)
                }
                .pickerStyle(.segmented)
                Text(verbatim: "Is \(number.wrappedValue ?? 0)")
            }
        }
        #expect(harness.elements(.segmentedControl).map(\.value) == ["None"])
        harness.tap("One")
        #expect(harness.shows("Is 1"))
        harness.tap("None")
        #expect(harness.shows("Is 0"))
    }
}
