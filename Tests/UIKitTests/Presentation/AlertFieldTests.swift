import TestSupport
import Testing
import UIKit

@MainActor
struct AlertFieldTests {
    func openLogin(on stage: ModalStage, message: String = "Enter your credentials.") -> UIAlertController {
        let alert = stage.alert(.alert, [("OK", .default)])
        (alert.title, alert.message) = ("Login", message)
        alert.addTextField { $0.placeholder = "Username" }
        alert.addTextField {
            $0.placeholder = "Password"
            $0.isSecureTextEntry = true
        }
        stage.open(alert)
        return alert
    }

    /// The numbers were measured on iOS 16, from the alert's top left corner.
    @Test func twoFieldsAreJoinedBelowTheMessage() throws {
        let stage = ModalStage("iphone-16")
        _ = openLogin(on: stage)
        let frame = try #require(stage.frame(of: .alert))
        func ink(_ area: CGRect) -> CGRect {
            stage.harness.ink(in: area.offsetBy(dx: frame.minX, dy: frame.minY)).offsetBy(
                dx: -frame.minX, dy: -frame.minY)
        }
        // The caret is stronger than the box's edge, so these areas leave it out.
        let left = ink(CGRect(x: 8, y: 120, width: 12, height: 16))
        let right = ink(CGRect(x: 150, y: 70, width: 112, height: 86))
        let password = ink(CGRect(x: 20, y: 119, width: 150, height: 26))
        let measured = [frame.height, left.minX, right.maxX, right.minY, right.maxY, password.minX, password.maxY]
        for (value, expected) in zip(measured, [207, 15.67, 254.33, 80, 149.33, 24, 138.67]) {
            #expect(abs(value - expected) <= 1)
        }
    }

    @Test(arguments: ["iphone-se", "ipad-11"])
    func typingStartsAtOnceAboveTheKeyboardAndReturnMovesOn(device: String) throws {
        let stage = ModalStage(device)
        let alert = openLogin(on: stage)
        #expect(try #require(stage.frame(of: .alert)).maxY < #require(stage.frame(of: .keyboard)).minY)
        stage.harness.type("Ann")
        stage.harness.key(.return)
        stage.harness.type("secret")
        #expect(stage.notes.isEmpty)
        stage.harness.key(.return)
        #expect(alert.textFields?.map(\.text) == ["Ann", "secret"] && stage.notes == ["OK"])
        #expect(stage.frame(of: .keyboard) == nil)
    }

    @Test func aLongMessageScrollsToTheFieldAndLeavesTheButtonInReach() throws {
        let stage = ModalStage("iphone-se")
        _ = openLogin(on: stage, message: String(repeating: "A long explanation. ", count: 80))
        let frame = try #require(stage.frame(of: .alert))
        #expect(try frame.minY >= 20 && frame.contains(stage.harness.element("Username").frame))
        stage.harness.scroll(to: "Login")
        stage.harness.tap("OK")
        #expect(stage.notes == ["OK"])
    }
}
