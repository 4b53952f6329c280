import TestSupport
import Testing
import UIKit

@MainActor
struct PopoverTests {
    let outside = CGPoint(x: 700, y: 1000)

    @Test(arguments: [
        (UIPopoverArrowDirection.any, CGRect(x: 250, y: 387, width: 200, height: 113), CGPoint(x: 350, y: 496)),
        (.up, CGRect(x: 250, y: 540, width: 200, height: 113), CGPoint(x: 350, y: 544)),
        (.left, CGRect(x: 400, y: 470, width: 213, height: 100), CGPoint(x: 404, y: 520)),
        (.right, CGRect(x: 87, y: 470, width: 213, height: 100), CGPoint(x: 296, y: 520)),
    ])
    func theArrowPointsAtTheSource(direction: UIPopoverArrowDirection, frame: CGRect, nearTip: CGPoint) {
        let stage = ModalStage()
        let content = stage.content()
        content.view.backgroundColor = .red
        content.popoverPresentationController?.permittedArrowDirections = direction
        stage.open(content, from: CGPoint(x: 300, y: 500))
        #expect(stage.frame(of: .popover) == frame)
        #expect(content.view.bounds.inset(by: content.view.safeAreaInsets).size == CGSize(width: 200, height: 100))
        #expect(stage.harness.pixel(at: nearTip).green == 0)
        let beside =
            frame.width == 200 ? CGPoint(x: nearTip.x + 10, y: nearTip.y) : CGPoint(x: nearTip.x, y: nearTip.y + 10)
        #expect(stage.harness.pixel(at: beside).green > 200)
    }

    @Test(arguments: [CGPoint(x: 0, y: 80), CGPoint(x: 734, y: 80), CGPoint(x: 360, y: 600), CGPoint(x: 734, y: 1130)])
    func itShrinksToStayOnScreenAndOffItsSource(origin: CGPoint) throws {
        let stage = ModalStage()
        stage.open(stage.content(width: 2000, height: 2000), from: origin)
        let frame = try #require(stage.frame(of: .popover))
        #expect(CGRect(x: 10, y: 34, width: 814, height: 1130).contains(frame) && frame.height > 500)
        #expect(
            !frame.insetBy(dx: 0.1, dy: 0.1).intersects(CGRect(origin: origin, size: CGSize(width: 100, height: 40))))
    }

    @Test func itCannotBeDraggedAndATapOutsideOnlyClosesIt() throws {
        let stage = ModalStage()
        stage.addButton("Behind", at: outside) { _ in stage.notes.append("behind") }
        stage.open(stage.content())
        let frame = try #require(stage.frame(of: .popover))
        stage.harness.drag(from: CGPoint(x: frame.midX, y: frame.midY), to: CGPoint(x: frame.midX, y: 1100))
        #expect(stage.frame(of: .popover) == frame && !stage.harness.labels.contains("Behind"))
        stage.harness.tap(at: CGPoint(x: outside.x + 50, y: outside.y + 20))
        #expect(stage.presented == nil && stage.notes == ["dismissed"])
    }

    @Test func aModalOneIsClosedOnlyByItsOwnButton() {
        let stage = ModalStage()
        let content = stage.content()
        content.isModalInPresentation = true
        stage.addButton("Tick", at: .zero, to: content.view) { _ in stage.notes.append("tick") }
        stage.addButton("Done", at: CGPoint(x: 0, y: 50), to: content.view) { _ in content.dismiss(animated: true) }
        stage.open(content)
        stage.harness.tap("Tick")
        stage.harness.tap(at: outside)
        stage.harness.key(.escape)
        #expect(stage.presented === content && stage.notes == ["tick", "attempted", "attempted"])
        stage.harness.tap("Done")
        #expect(stage.presented == nil)
    }

    @Test func aPassThroughViewTakesTouches() {
        let stage = ModalStage()
        let content = stage.content()
        content.popoverPresentationController?.passthroughViews = [
            stage.addButton("Behind", at: outside) { _ in stage.notes.append("behind") }
        ]
        stage.open(content)
        stage.harness.tap("Behind")
        #expect(stage.presented === content && stage.notes == ["behind"])
    }

    @Test func oneTapOnAnotherBarButtonSwapsPopovers() throws {
        let stage = ModalStage()
        stage.screen.navigationItem.rightBarButtonItems = ["One", "Two"].map { title in
            let item = UIBarButtonItem()
            item.primaryAction = UIAction(title: title) { [unowned item] _ in
                let content = stage.content()
                content.title = title
                content.popoverPresentationController?.barButtonItem = item
                stage.screen.dismiss(animated: false) { stage.screen.present(content, animated: true) }
            }
            return item
        }
        stage.harness.settle()
        stage.harness.tap("One")
        #expect(stage.presented?.popoverPresentationController?.arrowDirection == .up)
        #expect(try stage.frame(of: .popover)?.minY == stage.harness.element("One").frame.maxY)
        stage.harness.tap("Two")
        #expect(stage.presented?.title == "Two" && stage.harness.elements(.popover).count == 1)
        stage.harness.tap(at: try CGPoint(x: stage.harness.element("Two").frame.midX, y: 50))
        #expect(stage.presented == nil)
    }

    @Test func itHoldsBarsAndAnimatesAChangeOfSize() throws {
        let stage = ModalStage()
        let inner = stage.content(width: 300, height: 200)
        inner.navigationItem.rightBarButtonItem = UIBarButtonItem(
            primaryAction: UIAction(title: "Grow") { _ in inner.preferredContentSize.height = 400 })
        let navigation = UINavigationController(rootViewController: inner)
        navigation.modalPresentationStyle = .popover
        stage.open(navigation, from: CGPoint(x: 300, y: 100))
        #expect(inner.view.bounds.inset(by: inner.view.safeAreaInsets).size == CGSize(width: 300, height: 200))
        let before = try #require(stage.frame(of: .popover)).height
        stage.harness.tap("Grow", settles: false)
        stage.harness.wait(0.1)
        let shown = try #require(navigation.presentationController?.presentedView?.layer.presentation())
        #expect(shown.bounds.height > before + 10 && shown.bounds.height < before + 190)
        stage.harness.settle()
        #expect(stage.frame(of: .popover)?.height == before + 200)
    }

    @Test func aTabBarInsideChangesOnlyThePopover() {
        let stage = ModalStage()
        let tabs = UITabBarController()
        tabs.viewControllers = ["First", "Second"].map { title in
            let page = stage.content(width: 320, height: 300)
            page.title = title
            return page
        }
        tabs.modalPresentationStyle = .popover
        stage.open(tabs)
        let frame = stage.frame(of: .popover)
        stage.harness.tap("Second")
        #expect(tabs.selectedIndex == 1 && stage.frame(of: .popover) == frame && stage.screen.view.window != nil)
        #expect(frame?.contains(stage.frame(of: .tabBar) ?? .infinite) == true)
    }

    @Test func anAlertShowsAboveIt() {
        let stage = ModalStage()
        let content = stage.content()
        stage.addButton("Ask", at: .zero, to: content.view) { _ in
            content.present(stage.alert(.alert, [("OK", .default)]), animated: true)
        }
        stage.open(content)
        stage.harness.tap("Ask")
        stage.harness.tap(at: outside)
        #expect(stage.frame(of: .alert)?.midX == 417)
        stage.harness.tap("OK")
        #expect(stage.presented === content && stage.notes == ["OK"])
    }

    @Test func itFollowsItsSourceThroughARotation() {
        let stage = ModalStage()
        let content = stage.content()
        stage.open(content, from: CGPoint(x: 600, y: 500))
        content.popoverPresentationController?.sourceView?.autoresizingMask = .flexibleLeftMargin
        stage.harness.rotate(.landscape)
        #expect(stage.frame(of: .popover)?.midX == 1010)
    }

    @Test(arguments: [
        (UIModalPresentationStyle.automatic, CGRect(x: 0, y: 69, width: 393, height: 783)),
        (.fullScreen, CGRect(x: 0, y: 0, width: 393, height: 852)),
        (.none, CGRect(x: 50, y: 87, width: 200, height: 113)),
    ])
    func inCompactWidthItAdaptsAsItsDelegateSays(style: UIModalPresentationStyle, frame: CGRect) {
        let stage = ModalStage("iphone-16")
        let content = stage.content()
        stage.adaptation = style
        stage.open(content)
        #expect(content.view.convert(content.view.bounds, to: nil) == frame)
    }

    @Test(arguments: [UIModalPresentationStyle.automatic, .fullScreen])
    func itAdaptsWhileOnScreen(style: UIModalPresentationStyle) {
        let stage = ModalStage("iphone-16-pro-max")
        let journal = RecordingController.Journal()
        let content = RecordingController("content", journal)
        content.modalPresentationStyle = .popover
        stage.adaptation = style
        stage.open(content)
        _ = journal.take()
        for _ in 0..<2 {
            #expect(content.view.bounds.width == 440 && stage.frame(of: .popover) == nil)
            stage.harness.rotate(.landscape)
            #expect(stage.frame(of: .popover)?.width == 333 && stage.frame(of: .sheet) == nil)
            #expect(stage.screen.view.convert(stage.screen.view.bounds, to: nil) == stage.harness.window.bounds)
            stage.harness.rotate(.portrait)
        }
        #expect(!journal.take().contains { $0.hasSuffix("ppear") })
        stage.harness.drag(from: CGPoint(x: 50, y: 100), to: CGPoint(x: 50, y: 800))
        #expect(stage.notes == (style == .automatic ? ["dismissed"] : []))
        content.dismiss(animated: true)
        stage.harness.settle()
        #expect(stage.harness.window.subviews.count == 1 && stage.harness.labels.contains("Open"))
    }

    @Test(arguments: [("iphone-16", true), ("ipad-11", false)])
    func itsDelegateCanWrapItWhereItAdapts(device: String, isWrapped: Bool) {
        let stage = ModalStage(device)
        let content = stage.content()
        stage.wrapsWhenAdapting = true
        stage.open(content)
        #expect((stage.presented is UINavigationController) == isWrapped && content.view.window != nil)
        stage.harness.key(.escape)
        #expect(stage.presented == nil && stage.notes == ["dismissed"])
    }

    @Test func withNoSourceItStopsTheAppAndSaysWhy() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let stage = ModalStage()
                stage.screen.present(stage.alert(.actionSheet, [("Delete", .destructive)]), animated: true)
            }
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("UIAlertController is presented as a popover") && message.contains("Set sourceView"))
    }

    // MARK: Action sheets

    @Test func anActionSheetIsAPopoverWhereATapOutsideCancels() throws {
        let stage = ModalStage()
        stage.open(
            stage.alert(.actionSheet, [("Delete", .destructive), ("Cancel", .cancel)]), from: CGPoint(x: 300, y: 500))
        let frame = try #require(stage.frame(of: .actionSheet))
        #expect(frame.maxY == 500 && frame.midX == 350 && !stage.harness.labels.contains("Cancel"))
        #expect(try stage.harness.element("Delete").frame.maxY == 487)
        stage.harness.tap(at: outside)
        stage.harness.tap("Open")
        stage.harness.tap("Delete")
        stage.harness.tap("Open")
        stage.harness.perform(.home)
        #expect(stage.notes == ["Cancel", "Delete", "Cancel"] && stage.presented == nil)
    }

    @Test func tooManyChoicesScrollInAPopover() {
        let stage = ModalStage()
        stage.open(stage.alert(.actionSheet, (1...40).map { ("Choice \($0)", .default) }))
        stage.harness.scroll(to: "Choice 40")
        stage.harness.tap("Choice 40")
        #expect(stage.notes == ["Choice 40"])
    }

    @Test func anActionSheetAdaptsWhileOnScreen() {
        let stage = ModalStage("iphone-16-pro-max")
        stage.open(stage.alert(.actionSheet, [("Delete", .destructive), ("Cancel", .cancel)]))
        stage.harness.rotate(.landscape)
        #expect(stage.harness.labels.contains("Delete") && !stage.harness.labels.contains("Cancel"))
        stage.harness.rotate(.portrait)
        #expect(stage.frame(of: .actionSheet)?.maxY == 922)
        stage.harness.tap("Cancel")
        #expect(stage.notes == ["Cancel"])
    }

    @Test(arguments: [("iphone-16", true), ("ipad-11", false)])
    func aDestructiveMenuItemIsConfirmed(device: String, showsCancel: Bool) throws {
        let stage = ModalStage(device)
        let button = stage.addButton("More")
        let delete = UIAction(title: "Delete", attributes: .destructive) { _ in
            let question = stage.alert(.actionSheet, [("Delete Photo", .destructive), ("Cancel", .cancel)])
            question.popoverPresentationController?.sourceView = button
            stage.screen.present(question, animated: true)
        }
        button.menu = UIMenu(children: [delete])
        button.showsMenuAsPrimaryAction = true
        stage.harness.tap("More")
        stage.harness.tap("Delete")
        #expect(stage.harness.labels.contains("Cancel") == showsCancel)
        #expect(try (#require(stage.frame(of: .actionSheet)).maxY < 400) != showsCancel)
        stage.harness.tap("Delete Photo")
        #expect(stage.notes == ["Delete Photo"])
    }

    @Test func onAPhoneAnActionSheetNeedsNoSource() {
        let stage = ModalStage("iphone-16-pro-max")
        stage.harness.rotate(.landscape)
        stage.screen.present(stage.alert(.actionSheet, [("Cancel", .cancel)]), animated: true)
        stage.harness.settle()
        stage.harness.tap("Cancel")
        #expect(stage.notes == ["Cancel"])
    }
}
