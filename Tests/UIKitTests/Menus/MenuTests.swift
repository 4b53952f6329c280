import TestSupport
import Testing
import UIKit

@MainActor
struct MenuTests {
    let bench = MenuBench()
    var harness: Harness { bench.harness }

    @Test func aChoiceClosesAPullDownAndLeavesItsTitle() {
        let button = bench.addButton([bench.action("One"), bench.action("Two"), bench.action("Secret", .hidden)])
        let windows = UIScreen.main.windows.count
        harness.tap("Open")
        #expect(bench.rows == ["One", "Two"])
        #expect(button.isHeld && button.isHighlighted)
        harness.tap("Two")
        #expect(bench.chosen == ["Two"])
        #expect(bench.panel == nil && UIScreen.main.windows.count == windows)
        #expect(button.currentTitle == "Open" && !button.isHighlighted)
    }

    @Test func aTapOutsideOnlyCloses() {
        bench.addButton([bench.action("One")])
        let other = UIButton(frame: CGRect(x: 0, y: 600, width: 393, height: 44), primaryAction: bench.action("Other"))
        harness.root.view.addSubview(other)
        harness.tap("Open")
        harness.tap(at: other.center)
        #expect(bench.panel == nil && bench.chosen.isEmpty)
        harness.tap(at: other.center)
        #expect(bench.chosen == ["Other"])
    }

    @Test func aMenuThatIsNotThePrimaryActionOpensOnALongPress() {
        let button = bench.addButton([bench.action("One")])
        button.showsMenuAsPrimaryAction = false
        button.addAction(bench.action("Tap"), for: .primaryActionTriggered)
        harness.tap("Open")
        #expect(bench.panel == nil)
        harness.press("Open")
        harness.tap("One")
        #expect(bench.chosen == ["Tap", "One"])
    }

    @Test func oneFingerOpensSlidesAndChooses() throws {
        bench.addButton([bench.action("One"), bench.action("Two")])
        harness.touchDown("Open")
        harness.wait(1)
        harness.touchMove(to: try bench.middle(of: "One"), seconds: 0.1)
        #expect(try harness.element("One").traits.contains(.focused))
        harness.touchMove(to: try bench.middle(of: "Two"), seconds: 0.1)
        #expect(try !harness.element("One").traits.contains(.focused))
        harness.touchUp()
        #expect(bench.chosen == ["Two"] && bench.panel == nil)
    }

    @Test func aPopUpStartsOnADefaultAndTakesTheChoiceAsItsTitle() {
        let button = bench.addButton(["Small", "Medium", "Large"].map { bench.action($0) })
        button.changesSelectionAsPrimaryAction = true
        harness.tap("Small")
        #expect(bench.checked == ["Small"])
        harness.tap("Large")
        #expect(bench.chosen == ["Large"] && !button.isSelected)
        #expect(button.menu?.selectedElements.map(\.title) == ["Large"])
        harness.tap("Large")
        #expect(bench.checked == ["Large"])
    }

    @Test func aSingleSelectionMovesOnlyItsOwnCheckmark() {
        let sort = UIMenu(
            options: [.displayInline, .singleSelection],
            children: [bench.action("Name", state: .on), bench.action("Date")])
        bench.addButton([sort, bench.action("Grid", state: .on)])
        for label in ["Open", "Date", "Open"] { harness.tap(label) }
        #expect(bench.checked == ["Date", "Grid"])
    }

    @Test func aTitleAGlyphAndDisabledAndDestructiveRows() throws {
        let delete = bench.action("Delete", .destructive)
        delete.image = UIImage(systemName: "trash.fill")
        bench.addButton([bench.action("Paste", .disabled), delete], title: "Photo")
        harness.tap("Open")
        #expect(try harness.element("Photo").frame.maxY <= harness.element("Paste").frame.minY)
        let row = try harness.element("Delete").frame
        let glyph = harness.ink(in: CGRect(x: row.midX, y: row.minY + 4, width: 115, height: 34))
        #expect(abs(glyph.midX - (row.maxX - 28)) < 1)
        let pixel = harness.pixel(at: CGPoint(x: glyph.midX, y: glyph.maxY - 1))
        #expect(pixel.red > 240 && pixel.green < 90)
        #expect(try harness.element("Paste").traits.contains(.disabled))
        harness.tap(at: try bench.middle(of: "Paste"))
        #expect(bench.chosen.isEmpty && bench.panel != nil)
    }

    @Test func aSubmenuOpensOverItsRowAndItsHeaderClosesIt() throws {
        bench.addButton([bench.action("One"), UIMenu(title: "More", children: [bench.action("Inner")])])
        harness.tap("Open")
        let row = try harness.element("More").frame
        harness.tap("More")
        #expect(bench.rows == ["More", "Inner"])
        #expect(abs(try harness.element("More").frame.minY - row.minY) < 0.5)
        harness.tap("More")
        #expect(bench.rows == ["One", "More"])
        harness.tap("More")
        harness.tap("Inner")
        #expect(bench.chosen == ["Inner"] && bench.panel == nil)
    }

    @Test func anActionThatKeepsTheMenuClosesOnlyItsSubmenuAndShowsItsChange() {
        let bold = UIAction(title: "Bold", attributes: .keepsMenuPresented) { $0.state = .on }
        bench.addButton([bold, UIMenu(title: "Size", children: [bench.action("Larger", .keepsMenuPresented)])])
        for label in ["Open", "Size", "Larger"] { harness.tap(label) }
        #expect(bench.chosen == ["Larger"] && bench.rows == ["Bold", "Size"])
        harness.tap("Bold")
        #expect(bench.checked == ["Bold"])
    }

    @Test func aDestructiveRowCanAskForConfirmation() {
        let delete = UIAction(title: "Delete", attributes: .destructive) { _ in
            let sheet = UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)
            sheet.addAction(UIAlertAction(title: "Delete Photo", style: .destructive) { _ in bench.chosen = ["gone"] })
            harness.root.present(sheet, animated: true)
        }
        bench.addButton([delete])
        for label in ["Open", "Delete"] { harness.tap(label) }
        #expect(harness.elements(.actionSheet).count == 1)
        harness.tap("Delete Photo")
        #expect(bench.chosen == ["gone"])
    }

    @Test func deferredElementsArriveLateAndAreKeptUnlessUncached() {
        var (keptLoads, freshLoads) = (0, 0)
        let kept = UIDeferredMenuElement { completion in
            keptLoads += 1
            AppClock.schedule(after: 5) { completion([bench.action("Late")]) }
        }
        let fresh = UIDeferredMenuElement.uncached { completion in
            freshLoads += 1
            completion([bench.action("Fresh \(freshLoads)")])
        }
        bench.addButton([kept, fresh])
        harness.tap("Open")
        #expect(bench.rows == ["Fresh 1"] && harness.elements(.activityIndicator).count == 1)
        harness.wait(5)
        #expect(bench.rows == ["Late", "Fresh 1"])
        harness.key(.escape)
        harness.tap("Open")
        #expect(bench.rows == ["Late", "Fresh 2"] && keptLoads == 1)
    }

    @Test func aLongMenuScrollsWithoutChoosingAndReopensAtItsCheckmark() throws {
        let button = bench.addButton((1...60).map { bench.action("Row \($0)") })
        button.changesSelectionAsPrimaryAction = true
        harness.tap("Row 1")
        #expect(try #require(bench.panel).frame.maxY <= 852 - 34)
        harness.scroll(to: "Row 50")
        #expect(bench.chosen.isEmpty)
        harness.tap("Row 50")
        #expect(bench.chosen == ["Row 50"])
        harness.tap("Row 50")
        #expect(bench.checked == ["Row 50"])
    }

    @Test func keysOpenMoveEnterSubmenusAndChoose() {
        let more = UIMenu(title: "More", children: [bench.action("Inner")])
        bench.addButton([bench.action("One"), bench.action("Off", .disabled), more])
        for key in [Key.tab, .space, .down, .down, .right] { harness.key(key) }
        #expect(bench.rows == ["More", "Inner"])
        harness.key(.left)
        #expect(bench.rows == ["One", "Off", "More"])
        for key in [Key.return, .up, .return] { harness.key(key) }
        #expect(bench.chosen == ["Inner"] && bench.panel == nil)
    }

    @Test func thePointerHighlightsARow() throws {
        bench.addButton([bench.action("One"), bench.action("Two")])
        harness.tap("Open")
        UIApplication.shared.deliver(.hover(at: try bench.middle(of: "Two")))
        harness.key(.return)
        #expect(bench.chosen == ["Two"])
    }

    @Test func anEmptyMenuDoesNotOpenUnlessItIsFilledInTime() {
        let button = bench.addButton([UIMenu(title: "Nothing"), bench.action("Secret", .hidden)])
        harness.tap("Open")
        harness.press("Open")
        #expect(bench.panel == nil && !button.isHighlighted)
        let filled = UIMenu(children: [bench.action("One")])
        button.addAction(UIAction { [weak button] _ in button?.menu = filled }, for: .menuActionTriggered)
        harness.tap("Open")
        #expect(bench.rows == ["One"])
    }

    @Test func turningTheDeviceOrLeavingTheAppClosesIt() {
        bench.addButton([bench.action("One")])
        harness.tap("Open")
        harness.rotate(.landscape)
        #expect(bench.panel == nil)
        harness.tap("Open")
        harness.perform(.home)
        harness.perform(.resume)
        #expect(bench.panel == nil && harness.labels.contains("Open"))
    }

    @Test func aMenuCanOpenFromAnyRectangle() {
        let rect = CGRect(x: 30, y: 200, width: 10, height: 10)
        #expect(MenuPresentation.show(UIMenu(), from: rect, in: harness.root.view) == nil)
        MenuPresentation.show(UIMenu(children: [bench.action("One")]), from: rect, in: harness.root.view)
        harness.settle()
        #expect(bench.panel?.frame.origin == CGPoint(x: 30, y: 218))
        harness.tap("One")
        #expect(bench.chosen == ["One"])
    }

    @Test func itGrowsOutOfItsButton() {
        bench.addButton((1...6).map { bench.action("Row \($0)") })
        let farCorner = CGPoint(x: 260, y: 390)
        harness.tap("Open", settles: false)
        harness.wait(0.03)
        #expect(harness.pixel(at: farCorner).red > 250)
        harness.settle()
        #expect(harness.pixel(at: farCorner).red <= 250)
    }
}
