import TestSupport
import Testing
import UIKit

@MainActor
final class PresentationTests: NSObject, UISheetPresentationControllerDelegate {
    let journal: RecordingController.Journal
    let harness: Harness
    var root: UIViewController { harness.root }
    var hasLightStatusBar: Bool { UIApplication.shared.statusBar.appearance.hasLightContent }

    override init() {
        let journal = RecordingController.Journal()
        self.journal = journal
        harness = Harness { RecordingController("root", journal) }
        _ = journal.take()
    }

    func presentationControllerDidDismiss(_ controller: UIPresentationController) { journal.note("dismissed") }
    func presentationControllerDidAttemptToDismiss(_ controller: UIPresentationController) { journal.note("attempted") }

    @discardableResult
    func present(
        _ name: String = "modal", _ style: UIModalPresentationStyle = .automatic,
        setUp: (RecordingController) -> Void = { _ in }
    ) -> RecordingController {
        let controller = RecordingController(name, journal)
        controller.modalPresentationStyle = style
        controller.presentationController?.delegate = self
        setUp(controller)
        root.frontmostPresented.present(controller, animated: true)
        harness.settle()
        return controller
    }

    func frame(of controller: UIViewController) -> CGRect { controller.view.convert(controller.view.bounds, to: nil) }

    func dragSheet(from start: CGFloat = 100, to end: CGFloat, seconds: TimeInterval) {
        harness.drag(from: CGPoint(x: 50, y: start), to: CGPoint(x: 50, y: end), seconds: seconds)
    }

    @Test func aFullScreenPresentationTakesThePresenterAwayAndBringsItBack() {
        let modal = present("modal", .fullScreen) { $0.style = .lightContent }
        #expect(journal.take() == ["root willDisappear", "modal willAppear", "modal didAppear", "root didDisappear"])
        #expect(root.view.window == nil && modal.presentingViewController === root && hasLightStatusBar)
        harness.rotate(.landscape)
        _ = journal.take()
        modal.dismiss(animated: true) { self.journal.note("completion") }
        harness.settle()
        #expect(
            journal.take() == [
                "modal willDisappear", "root willAppear", "root didAppear", "modal didDisappear", "completion",
            ])
        #expect(frame(of: root) == CGRect(x: 0, y: 0, width: 852, height: 393))
        #expect(root.presentedViewController == nil && !hasLightStatusBar)
    }

    @Test(arguments: [UIModalPresentationStyle.overFullScreen, .pageSheet])
    func otherStylesLeaveThePresenterButBlockIt(style: UIModalPresentationStyle) {
        var taps = 0
        root.view.addGestureRecognizer(UITapGestureRecognizer { _ in taps += 1 })
        present("modal", style)
        harness.tap(at: CGPoint(x: 200, y: 400))
        #expect(journal.take() == ["modal willAppear", "modal didAppear"])
        #expect(harness.labels.contains("modal") && !harness.labels.contains("root"))
        #expect(taps == 0)
    }

    @Test func aSheetStandsOverItsShrunkenPresenter() {
        let modal = present()
        #expect(frame(of: modal) == CGRect(x: 0, y: 69, width: 393, height: 783))
        #expect(modal.view.safeAreaInsets == UIEdgeInsets(top: 0, left: 0, bottom: 34, right: 0))
        #expect(modal.traitCollection.userInterfaceLevel == .elevated)
        #expect(abs(frame(of: root).minY - 59) < 0.01 && abs(frame(of: root).minX - 16.4) < 0.01)
        #expect(root.view.frame == harness.window.bounds && root.view.safeAreaInsets.top == 59)
        #expect(abs(Int(harness.pixel(at: CGPoint(x: 100, y: 64)).red) - 0xD5) <= 1)
        #expect(hasLightStatusBar)
    }

    @Test func aSheetFollowsTheFingerAndReturnsFromAShortDrag() {
        let modal = present()
        harness.touchDown(at: CGPoint(x: 50, y: 100))
        harness.touchMove(to: CGPoint(x: 50, y: 210), seconds: 1)
        #expect(abs(frame(of: modal).minY - 169) < 0.01)
        harness.touchUp()
        harness.settle()
        #expect(frame(of: modal).minY == 69)
    }

    @Test(arguments: [(600.0, 3.0), (300.0, 0.1)])
    func aLongDragOrAFlickDismissesASheet(end: Double, seconds: Double) {
        present()
        dragSheet(to: end, seconds: seconds)
        #expect(journal.take().suffix(3) == ["modal willDisappear", "modal didDisappear", "dismissed"])
        #expect(frame(of: root) == harness.window.bounds)
    }

    @Test func aModalSheetResistsAndReportsTheAttempt() {
        let modal = present { $0.isModalInPresentation = true }
        dragSheet(to: 700, seconds: 0.3)
        #expect(journal.take().last == "attempted")
        #expect(frame(of: modal).minY == 69)
    }

    @Test func contentScrollsBackToItsTopBeforeTheSheetMoves() {
        let scrollView = UIScrollView(frame: CGRect(x: 0, y: 0, width: 393, height: 783))
        scrollView.contentSize = CGSize(width: 393, height: 3000)
        let modal = present { $0.view.addSubview(scrollView) }
        dragSheet(from: 500, to: 300, seconds: 2)
        #expect(scrollView.contentOffset.y > 150)
        dragSheet(to: 700, seconds: 0.3)
        #expect(scrollView.contentOffset.y == 0 && root.presentedViewController === modal)
        dragSheet(to: 700, seconds: 0.3)
        #expect(root.presentedViewController == nil)
    }

    @Test func aSheetMovesBetweenItsDetents() {
        let modal = present { $0.sheetPresentationController?.detents = [.medium(), .large()] }
        let top = frame(of: modal).minY
        #expect((380...440).contains(top) && frame(of: root) == harness.window.bounds)
        dragSheet(from: top + 20, to: 120, seconds: 1)
        #expect(frame(of: modal).minY == 69)
        #expect(modal.sheetPresentationController?.selectedDetentIdentifier == .large)
    }

    @Test func aSheetFillsTheScreenWhileTheHeightIsCompact() {
        let modal = present()
        harness.rotate(.landscape)
        #expect(frame(of: modal) == harness.window.bounds && frame(of: root) == harness.window.bounds)
        harness.rotate(.portrait)
        #expect(frame(of: modal).minY == 69)
    }

    @Test func dismissingFromBelowTakesDownEverythingAbove() {
        let first = present("first")
        let second = present("second")
        #expect(second.presentingViewController === first && abs(frame(of: first).minY - 59) < 0.01)
        root.dismiss(animated: true)
        harness.settle()
        #expect(root.presentedViewController == nil && second.presentingViewController == nil)
        #expect(harness.window.subviews.count == 1)
    }

    @Test func presentingTwiceOrFromOutsideAWindowWarns() {
        let modal = present()
        let warnings = Log.capture {
            root.present(UIViewController(), animated: true)
            UIViewController().present(UIViewController(), animated: true)
        }
        #expect(warnings.count == 2)
        #expect(warnings.first?.contains("already presenting") == true)
        #expect(warnings.last?.contains("not in the window hierarchy") == true)
        #expect(root.presentedViewController === modal)
    }

    @Test func requestsDuringATransitionWaitForIt() {
        let next = UIViewController()
        root.present(UIViewController(), animated: true)
        root.dismiss(animated: true)
        harness.wait(0.7)
        root.present(next, animated: true)
        harness.settle()
        #expect(root.presentedViewController === next && next.view.window != nil)
    }

    @Test func replacingTheRootTakesItsPresentationsAway() {
        let modal = present()
        let newRoot = UIViewController()
        harness.window.rootViewController = newRoot
        harness.settle()
        #expect(modal.view.window == nil && frame(of: newRoot) == harness.window.bounds)
    }

    @Test(arguments: [UIModalPresentationStyle.fullScreen, .pageSheet, .popover, .overCurrentContext, nil])
    func nothingOutlivesADismissal(style: UIModalPresentationStyle?) {
        weak var controller: UIViewController?
        weak var view: UIView?
        do {
            let modal =
                style == nil
                ? UIAlertController(title: "Alert", message: nil, preferredStyle: .alert) : UIViewController()
            modal.modalPresentationStyle = style ?? .automatic
            root.present(modal, animated: true)
            (controller, view) = (modal, modal.view)
        }
        harness.settle()
        harness.tap(at: CGPoint(x: 200, y: 430))
        #expect(controller != nil)
        root.dismiss(animated: true)
        harness.settle()
        #expect(controller == nil && view == nil)
    }
}
