import TestSupport
import Testing
import UIKit

/// Notes the touches that reach it.
private final class TouchSpy: UIView {
    var log: [String] = []

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { log.append("began") }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { log.append("ended") }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { log.append("cancelled") }
}

private final class Policy: NSObject, UIGestureRecognizerDelegate {
    var begins = true
    var receives = true
    var shares = false
    var goesFirst = false

    func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { begins }
    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool { receives }
    func gestureRecognizer(
        _ recognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool { shares }
    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldBeRequiredToFailBy other: UIGestureRecognizer)
        -> Bool
    { goesFirst }
}

/// Recognizes any touch that lifts to the right of where it landed.
private final class RightwardRecognizer: UIGestureRecognizer {
    var startX: CGFloat?

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { startX = location(in: view).x }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
        state = location(in: view).x > startX ?? 0 ? .ended : .failed
    }
    override func reset() { startX = nil }
}

@MainActor
final class GestureTests {
    let harness = Harness { UIViewController() }
    let point = CGPoint(x: 150, y: 300)
    let below = CGPoint(x: 150, y: 400)
    var log: [String] = []
    var outer: UIView { harness.root.view }
    private let inner = TouchSpy(frame: CGRect(x: 0, y: 200, width: 300, height: 300))
    private let policy = Policy()

    init() {
        outer.addSubview(inner)
    }

    /// Adds a recognizer that logs its name with each state but `changed`.
    @discardableResult
    func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer, _ name: String, to view: UIView? = nil)
        -> Recognizer
    {
        recognizer.name = name
        recognizer.addTarget(self, action: Selector(_name: "note", _method: GestureTests.note))
        (view ?? inner).addGestureRecognizer(recognizer)
        return recognizer
    }

    func note(_ recognizer: UIGestureRecognizer) {
        if recognizer.state != .changed { log.append("\(recognizer.name ?? "") \(recognizer.state)") }
    }

    func finger(_ id: Int, _ phase: TouchInput.Phase, _ x: CGFloat, _ y: CGFloat) {
        UIApplication.shared.deliver(.touch(TouchInput(id: id, phase: phase, location: CGPoint(x: x, y: y))))
    }

    // MARK: Arbitration

    @Test func theInnermostViewWinsAndWithinItTheRecognizerAddedLast() {
        add(UITapGestureRecognizer(), "first")
        add(UITapGestureRecognizer(), "last")
        add(UITapGestureRecognizer(), "outer", to: outer)
        harness.tap(at: point)
        #expect(log == ["last ended"])
    }

    @Test func eitherDelegateCanAllowBothToRecognize() {
        add(UITapGestureRecognizer(), "inner")
        add(UITapGestureRecognizer(), "outer", to: outer).delegate = policy
        policy.shares = true
        harness.tap(at: point)
        #expect(log == ["inner ended", "outer ended"])
    }

    @Test(arguments: [true, false])
    func aRefusalLetsTheNextRecognizerWin(refusesTouch: Bool) {
        add(UITapGestureRecognizer(), "inner").delegate = policy
        add(UITapGestureRecognizer(), "outer", to: outer)
        policy.receives = !refusesTouch
        policy.begins = refusesTouch
        harness.tap(at: point)
        #expect(log == ["outer ended"])
    }

    @Test func aDelegateCanPutAnOuterRecognizerFirst() {
        add(UIPanGestureRecognizer(), "inner")
        add(UIPanGestureRecognizer(), "outer", to: outer).delegate = policy
        policy.goesFirst = true
        harness.drag(from: point, to: below)
        #expect(log == ["outer began", "outer ended"])
    }

    @Test func aTapThatRequiresADoubleTapToFailWaitsForIt() {
        let double = add(UITapGestureRecognizer(), "double")
        double.numberOfTapsRequired = 2
        add(UITapGestureRecognizer(), "single").require(toFail: double)
        harness.touchDown(at: point)
        harness.touchUp()
        harness.wait(0.3)
        #expect(log.isEmpty)
        harness.wait(0.1)
        #expect(log == ["single ended"])
        harness.doubleTap(at: point)
        harness.wait(1)
        #expect(log == ["single ended", "double ended"])
    }

    @Test func withNoRequirementATapFiresOnTheWayToADoubleTap() {
        add(UITapGestureRecognizer(), "double").numberOfTapsRequired = 2
        add(UITapGestureRecognizer(), "single")
        harness.doubleTap(at: point)
        #expect(log == ["single ended", "double ended"])
    }

    @Test func aPanThatHadToWaitStillBeginsBeforeItEnds() {
        let rightward = add(RightwardRecognizer(), "rightward")
        add(UIPanGestureRecognizer(), "pan").require(toFail: rightward)
        harness.drag(from: point, to: below)
        #expect(log == ["pan began", "pan ended"])
        harness.drag(from: point, to: CGPoint(x: 250, y: 300))
        #expect(log == ["pan began", "pan ended", "rightward ended"])
        #expect(rightward.startX == nil)
    }

    @Test func aTapAPressAndADragEachFindTheirRecognizer() {
        add(UITapGestureRecognizer(), "tap")
        add(UILongPressGestureRecognizer(), "press")
        add(UIPanGestureRecognizer(), "pan")
        harness.tap(at: point)
        harness.press(at: point)
        harness.drag(from: point, to: below)
        #expect(log == ["tap ended", "press began", "press ended", "pan began", "pan ended"])
    }

    @Test func aControlBeatsATapAroundItButNotAPan() {
        let control = UIControl(frame: inner.bounds)
        control.addAction(UIAction { [unowned self] _ in log.append("control") }, for: .touchUpInside)
        inner.addSubview(control)
        add(UITapGestureRecognizer(), "tap")
        add(UIPanGestureRecognizer(), "pan")
        harness.tap(at: point)
        harness.drag(from: point, to: below)
        #expect(log == ["control", "pan began", "pan ended"])
        #expect(!control.isHighlighted)
    }

    @Test func anEdgePanGoesBeforeAnInnerPanOnlyAtTheEdge() {
        add(UIPanGestureRecognizer(), "pan")
        add(UIScreenEdgePanGestureRecognizer(), "edge", to: outer).edges = .left
        harness.drag(from: CGPoint(x: 5, y: 300), to: point)
        harness.drag(from: CGPoint(x: 50, y: 300), to: point)
        harness.drag(from: CGPoint(x: 5, y: 300), to: CGPoint(x: 5, y: 400))
        #expect(log.filter { $0.hasSuffix("began") } == ["edge began", "pan began", "pan began"])
    }

    @Test(arguments: ["disable", "remove", "rotate", "home"])
    func anInterruptionCancelsAGesture(cause: String) {
        let pan = add(UIPanGestureRecognizer(), "pan")
        harness.touchDown(at: point)
        harness.touchMove(to: below, seconds: 0.1)
        switch cause {
        case "disable": pan.isEnabled = false
        case "remove": inner.removeGestureRecognizer(pan)
        case "rotate": System.configuration.orientation = .landscape
        default: UIApplication.shared.enterBackground()
        }
        harness.touchUp()
        #expect(log == ["pan began", "pan cancelled"])
        #expect(pan.state == .possible)
    }

    // MARK: What the view hears

    @Test(arguments: [true, false])
    func recognizingCancelsTheViewsTouch(cancels: Bool) {
        add(UITapGestureRecognizer(), "tap").cancelsTouchesInView = cancels
        harness.tap(at: point)
        #expect(inner.log == ["began", cancels ? "cancelled" : "ended"])
    }

    @Test func delayedTouchesAreDroppedOnSuccessAndDeliveredOnFailure() {
        add(UIPanGestureRecognizer(), "pan").delaysTouchesBegan = true
        harness.drag(from: point, to: below)
        harness.touchDown(at: point)
        harness.wait(1)
        #expect(inner.log.isEmpty)
        harness.touchUp()
        #expect(inner.log == ["began", "ended"])
    }

    @Test func aTouchDelayRunsOut() {
        add(UIPanGestureRecognizer(), "pan").touchDelay = 0.15
        harness.touchDown(at: point)
        harness.wait(0.1)
        #expect(inner.log.isEmpty)
        harness.wait(0.1)
        #expect(inner.log == ["began"])
    }

    @Test func theEndOfATouchWaitsForADoubleTapToFail() {
        add(UITapGestureRecognizer(), "double").numberOfTapsRequired = 2
        harness.touchDown(at: point)
        harness.touchUp()
        #expect(inner.log == ["began"])
        harness.wait(0.4)
        #expect(inner.log == ["began", "ended"])
    }

    @Test func aRecognizerThatNeverDecidesHoldsNothingBack() {
        add(UIGestureRecognizer(), "idle")
        harness.tap(at: point)
        harness.tap(at: point)
        #expect(inner.log == ["began", "ended", "began", "ended"])
    }

    @Test(arguments: [true, false])
    func aSecondFingerNeedsMultipleTouch(isEnabled: Bool) {
        inner.isMultipleTouchEnabled = isEnabled
        finger(1, .began, 100, 300)
        finger(2, .began, 200, 300)
        #expect(inner.log.count == (isEnabled ? 2 : 1))
    }

    // MARK: Measurements

    @Test func aPanLeavesOutItsFirstTenPointsAndKnowsItsRecentSpeed() {
        let pan = add(UIPanGestureRecognizer(), "pan")
        harness.touchDown(at: point)
        harness.touchMove(to: CGPoint(x: 150, y: 309), seconds: 0.5)
        #expect(pan.state == .possible)
        harness.touchMove(to: CGPoint(x: 150, y: 409), seconds: 0.2)
        #expect(abs(pan.translation(in: inner).y - 99) < 0.001)
        #expect(abs(pan.velocity(in: inner).y - 500) < 1)
        pan.setTranslation(.zero, in: inner)
        harness.touchMove(to: CGPoint(x: 155, y: 409))
        #expect(pan.translation(in: inner) == CGPoint(x: 5, y: 0))
    }

    @Test func aFingerThatRestsBeforeLiftingHasNoSpeed() {
        var speed: CGPoint?
        inner.addGestureRecognizer(
            UIPanGestureRecognizer { speed = ($0 as? UIPanGestureRecognizer)?.velocity(in: nil) })
        harness.touchDown(at: point)
        harness.touchMove(to: below, seconds: 0.1)
        harness.wait(0.2)
        harness.touchUp()
        #expect(speed == .zero)
    }

    @Test func aSwipeMustBeQuickAndInItsDirection() {
        add(UISwipeGestureRecognizer(), "swipe").direction = .down
        harness.drag(from: below, to: point, seconds: 0.1)
        harness.drag(from: point, to: below, seconds: 3)
        #expect(log.isEmpty)
        harness.drag(from: point, to: below, seconds: 0.1)
        #expect(log == ["swipe ended"])
    }

    @Test func twoFingersPinchAndTurn() {
        let pinch = add(UIPinchGestureRecognizer(), "pinch")
        let turn = add(UIRotationGestureRecognizer(), "turn")
        turn.delegate = policy
        policy.shares = true
        finger(1, .began, 100, 300)
        finger(2, .began, 150, 300)
        finger(2, .moved, 100, 400)
        #expect(pinch.scale == 2)
        #expect(abs(turn.rotation - .pi / 2) < 0.001)
        #expect(pinch.location(in: inner) == CGPoint(x: 100, y: 150))
        finger(2, .ended, 100, 400)
        #expect(log == ["turn began", "pinch began", "turn ended", "pinch ended"])
    }
}
