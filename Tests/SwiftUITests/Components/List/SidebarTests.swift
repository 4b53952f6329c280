import SwiftUI
import TestSupport
import Testing

@MainActor
struct SidebarTests {
    private func launchSidebar(on device: Device) -> Harness {
        launch(Configuration(device: device)) {
            WithState(String?.some("Canada")) { country in
                List(selection: country) {
                    Section("Countries") {
                        ForEach(["Canada", "France"], id: \.self) { Text($0) }
                    }
                }
                .listStyle(.sidebar).frame(width: 320).frame(maxWidth: .infinity, alignment: .leading)
            }
        }
    }

    private func reds(in row: CGRect, of app: Harness) -> Set<UInt8> {
        let (image, scale) = (app.driver.screenshot(), System.configuration.device.scale)
        return Set((40..<140).map { image.pixel(x: $0, y: Int(row.midY * scale)).red })
    }

    /// On iPadOS 16 the selection is 44 high from x 16 to 304, on F2F2F7, and content starts at 24.
    @Test func aTapMovesTheTintAndTheWhiteText() throws {
        let app = launchSidebar(on: try #require(Device.named("ipad-11")))
        app.tap("France")
        let (canada, france) = (try app.frame("Canada"), try app.frame("France"))
        #expect(france.minX == 16 && france.size == CGSize(width: 288, height: 44))
        #expect(app.pixel(at: CGPoint(x: 250, y: france.midY)) == Pixel(red: 0, green: 0x7A, blue: 0xFF))
        #expect(app.pixel(at: CGPoint(x: 250, y: canada.midY)) == Pixel(red: 0xF2, green: 0xF2, blue: 0xF7))
        #expect(reds(in: france, of: app).contains(0xFF))
        #expect(reds(in: canada, of: app).contains(0) && !reds(in: canada, of: app).contains(0xFF))
        #expect(isNear(app.ink(in: canada).minX, 24.5, within: 1))
    }

    @Test func onAPhoneTheRowsAreOnACardUnderALargeHeader() throws {
        let app = launchSidebar(on: .iPhone16)
        let row = try app.frame("France")
        #expect(app.pixel(at: CGPoint(x: 250, y: row.midY)) == Pixel(red: 0xFF, green: 0xFF, blue: 0xFF))
        #expect(app.shows("Countries"))
    }
}
