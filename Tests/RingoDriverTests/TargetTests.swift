import RingoDriver
import TestSupport
import Testing
import UIKit

@MainActor struct TargetTests {
    @Test func aControlWinsOverTextOfTheSameName() {
        let button = Probe(.button, "Save")
        Harness(showing: button, Probe(.text, "Save", y: 300)).tap("Save")
        #expect(button.taps == 1)
    }

    @Test func aPresentationWinsOverTheScreenBehindIt() {
        let (behind, front) = (Probe(.button, "Done"), Probe(.button, "Done", y: 0))
        Harness(showing: behind, Probe(.sheet, y: 500, holding: [front])).tap("Done")
        #expect(behind.taps == 0)
        #expect(front.taps == 1)
    }

    @Test func aTieListsItsMembers() {
        let harness = Harness(showing: Probe(.button, "Delete"), Probe(.button, "Delete", y: 144))
        #expect(
            harness.failure(of: .tap(.named("Delete"))) == """
                2 elements are named "Delete": the button "Delete" at 150 122; the button "Delete" at 150 166. \
                Give one an accessibility identifier, or name a point.
                """)
    }

    @Test func aMissNamesTheNearestLabelsFirst() throws {
        let harness = Harness(showing: Probe(.button, "About"), Probe(.button, "Settings", y: 200))
        let message = try #require(harness.failure(of: .tap(.named("Setings"))))
        #expect(message.hasPrefix(#"nothing on screen is named "Setings". Nearest labels: "Settings", "#))
    }

    @Test func aFingerFindsThePartThatIsNotCovered() throws {
        let button = Probe(.button, "Buy")
        let cover = UIView(frame: CGRect(x: 0, y: 100, width: 300, height: 30))
        let harness = Harness(showing: button, cover)
        harness.tap("Buy")
        #expect(button.taps == 1)

        cover.frame = button.frame
        #expect(try #require(harness.failure(of: .tap(.named("Buy")))).hasPrefix("a finger cannot reach the button"))
        #expect(button.taps == 1)
    }

    @Test(arguments: [
        (Step.tap(.point(CGPoint(x: 400, y: 10))), "400 10 is off the screen, which is 393 by 852 points"),
        (.wait(-1), "-1.0 is not a number of seconds from zero to a year"),
        (.pinch(scale: 0, nil), "the scale of a pinch must be more than zero"),
        (.type("a"), "nothing on screen is taking text; tap a field first"),
        (.expectNo("Here"), #""Here" is on screen: the text "Here" at 150 122"#),
    ])
    func aStepThatCannotBeDoneSaysWhy(step: Step, message: String) {
        #expect(Harness(showing: Probe(.text, "Here")).failure(of: step) == message)
    }
}
