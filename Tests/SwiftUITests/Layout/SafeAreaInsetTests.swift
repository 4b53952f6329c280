import SwiftUI
import TestSupport
import Testing

@MainActor
struct SafeAreaInsetTests {
    @Test func theInsetTakesItsRoomFromTheContent() throws {
        let app = launch {
            Block("Content")
                .safeAreaInset(edge: .bottom) { Block("Bottom").frame(height: 50) }
                .safeAreaInset(edge: .leading, spacing: 0) { Block("Side").frame(width: 40) }
        }
        #expect(try app.frame("Side") == CGRect(x: 0, y: 59, width: 40, height: 759))
        #expect(try app.frame("Bottom") == CGRect(x: 40, y: 768, width: 353, height: 50))
        #expect(try app.frame("Content") == CGRect(x: 40, y: 59, width: 353, height: 701))
    }

    @Test func scrollingContentPassesUnderItAndEndsAboveIt() throws {
        let app = launch {
            ScrollView {
                Color(red: 0, green: 0, blue: 1).frame(height: 900)
                Block("End").frame(height: 40)
            }
            .safeAreaInset(edge: .bottom, alignment: .trailing, spacing: 0) { Counter(name: "Add").frame(height: 60) }
        }
        #expect(app.pixel(at: CGPoint(x: 20, y: 790)).red == 0)
        app.swipe(.up)
        app.tap("Add 0")
        #expect(try isNear(app.frame("End").maxY, 758) && isNear(app.frame("Add 1").maxX, 393))
    }
}
