import TestSupport
import Testing
import UIKit

@MainActor
struct SheetTests {
    func openScrollingSheet(on stage: ModalStage, setUp: (UISheetPresentationController) -> Void = { _ in })
        -> UIScrollView
    {
        let content = stage.content(.pageSheet)
        let scrollView = UIScrollView(frame: content.view.bounds)
        scrollView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        scrollView.contentSize = CGSize(width: 393, height: 3000)
        content.view.addSubview(scrollView)
        content.sheetPresentationController.map(setUp)
        stage.open(content)
        return scrollView
    }

    @Test func oneDragPassesFromTheContentToTheSheetAndBack() throws {
        let stage = ModalStage("iphone-16")
        let scrollView = openScrollingSheet(on: stage)
        scrollView.contentOffset.y = 100
        stage.harness.touchDown(at: CGPoint(x: 50, y: 300))
        stage.harness.touchMove(to: CGPoint(x: 50, y: 510), seconds: 1)
        #expect(try scrollView.contentOffset.y == 0 && abs(#require(stage.frame(of: .sheet)).minY - 169) < 0.5)
        stage.harness.touchMove(to: CGPoint(x: 50, y: 360), seconds: 1)
        #expect(
            try abs(scrollView.contentOffset.y - 50) < 0.5 && abs(#require(stage.frame(of: .sheet)).minY - 69) < 0.5)
        stage.harness.touchUp()
        stage.harness.settle()
        #expect(stage.frame(of: .sheet)?.minY == 69 && scrollView.contentOffset.y > 50)
    }

    @Test(arguments: [true, false])
    func scrollingUpFirstExpandsTheSheet(expands: Bool) {
        let stage = ModalStage("iphone-16")
        let scrollView = openScrollingSheet(on: stage) {
            $0.detents = [.medium(), .large()]
            $0.prefersScrollingExpandsWhenScrolledToEdge = expands
        }
        stage.harness.drag(from: CGPoint(x: 50, y: 780), to: CGPoint(x: 50, y: 280), seconds: 5)
        #expect((stage.frame(of: .sheet)?.minY == 69) == expands)
        #expect((expands ? 150...250 : 490...600).contains(scrollView.contentOffset.y))
    }

    @Test func atAnUndimmedDetentWhatIsBehindStillWorks() {
        let stage = ModalStage("iphone-16")
        let content = stage.content(.pageSheet)
        let small = UISheetPresentationController.Detent.custom { _ in 200 }
        content.sheetPresentationController?.detents = [small, .medium()]
        content.sheetPresentationController?.largestUndimmedDetentIdentifier = small.identifier
        stage.addButton("Behind") { _ in stage.notes.append("behind") }
        stage.open(content)
        #expect(stage.frame(of: .sheet)?.minY == 618 && stage.harness.pixel(at: CGPoint(x: 300, y: 300)).red == 255)
        stage.harness.tap("Behind")
        stage.harness.drag(from: CGPoint(x: 50, y: 640), to: CGPoint(x: 50, y: 420), seconds: 1)
        #expect(stage.harness.pixel(at: CGPoint(x: 300, y: 300)).red < 230)
        stage.harness.tap(at: CGPoint(x: 70, y: 140))
        #expect(stage.notes == ["behind", "dismissed"])
    }

    @Test func theGrabberShowsOnRequest() {
        let stage = ModalStage("iphone-16")
        let content = stage.content(.pageSheet)
        content.view.backgroundColor = .white
        content.sheetPresentationController?.prefersGrabberVisible = true
        stage.open(content)
        let ink = stage.harness.ink(in: CGRect(x: 150, y: 71, width: 100, height: 20))
        #expect(abs(ink.midX - 196.5) < 0.5 && abs(ink.width - 36) < 0.5 && abs(ink.height - 5) < 0.5)
    }

    @Test func theKeyboardLiftsALowSheet() throws {
        let stage = ModalStage("iphone-16")
        let content = stage.content(.pageSheet)
        let field = UITextField(frame: CGRect(x: 20, y: 100, width: 200, height: 40))
        field.placeholder = "Name"
        content.view.addSubview(field)
        content.sheetPresentationController?.detents = [.custom { _ in 200 }]
        stage.open(content)
        stage.harness.tap("Name")
        #expect(try stage.frame(of: .sheet)?.minY == #require(stage.frame(of: .keyboard)).minY - 200)
    }

    @Test func inCompactHeightASheetCanStayAttached() {
        let stage = ModalStage("iphone-16")
        let content = stage.content(.pageSheet, width: 400)
        content.sheetPresentationController?.prefersEdgeAttachedInCompactHeight = true
        content.sheetPresentationController?.widthFollowsPreferredContentSizeWhenEdgeAttached = true
        stage.open(content)
        stage.harness.rotate(.landscape)
        #expect(stage.frame(of: .sheet) == CGRect(x: 226, y: 40, width: 400, height: 353))
    }

    @Test func aFormSheetFloatsInRegularWidthAndIsDraggedOrTappedAway() {
        let stage = ModalStage()
        let content = stage.content(.formSheet, width: 0, height: 0)
        stage.open(content)
        #expect(stage.frame(of: .sheet) == CGRect(x: 147, y: 289, width: 540, height: 620))
        #expect(content.traitCollection.horizontalSizeClass == .compact)
        stage.harness.drag(from: CGPoint(x: 400, y: 300), to: CGPoint(x: 400, y: 900))
        stage.harness.tap("Open")
        stage.harness.tap(at: CGPoint(x: 50, y: 600))
        #expect(stage.notes == ["dismissed", "dismissed"])
    }

    @Test(arguments: ["iphone-16", "ipad-11"], [UIModalPresentationStyle.formSheet, .popover])
    func returnAndEscapeCloseWhatHoldsTheirButtons(device: String, style: UIModalPresentationStyle) {
        let stage = ModalStage(device)
        let content = stage.content(style)
        stage.addButton("Save", at: .zero, to: content.view) { _ in stage.notes.append("save") }.role = .primary
        stage.addButton("Cancel", at: CGPoint(x: 100, y: 0), to: content.view) { _ in
            stage.notes.append("cancel")
            content.dismiss(animated: true)
        }.role = .cancel
        stage.open(content)
        stage.harness.key(.return)
        stage.harness.tap("Open")
        stage.harness.key(.escape)
        #expect(stage.notes == ["save", "dismissed", "cancel"] && stage.presented == nil)
    }

    @Test(arguments: [UIModalPresentationStyle.currentContext, .overCurrentContext])
    func aPresentationInContextCoversOnlyItsTab(style: UIModalPresentationStyle) {
        let journal = RecordingController.Journal()
        let (first, second) = (RecordingController("first", journal), RecordingController("second", journal))
        let navigation = UINavigationController(rootViewController: first)
        (navigation.title, second.title) = ("One", "Two")
        let tabs = UITabBarController()
        tabs.viewControllers = [navigation, second]
        let harness = Harness { tabs }
        let modal = RecordingController("modal", journal)
        modal.modalPresentationStyle = style
        first.present(modal, animated: true)
        harness.settle()
        #expect(modal.presentingViewController === navigation && first.presentedViewController === modal)
        #expect(journal.take().contains("first didDisappear") == (style == .currentContext))
        harness.tap("Two")
        #expect(harness.labels.contains("second") && !harness.labels.contains("modal"))
        harness.tap("One")
        #expect(harness.labels.contains("modal") && !harness.labels.contains("first"))

        let alert = UIAlertController(title: "Above", message: nil, preferredStyle: .alert)
        alert.addAction(UIAlertAction(title: "Cancel", style: .cancel) { _ in modal.dismiss(animated: true) })
        modal.present(alert, animated: true)
        harness.settle()
        harness.key(.escape)
        #expect(harness.labels.contains("first") && first.presentedViewController == nil)
    }
}
