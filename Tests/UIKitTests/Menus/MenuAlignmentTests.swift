import TestSupport
import Testing
import UIKit

/// The expected numbers were measured on iOS 16, on a phone of 393 by 852 points.
@MainActor
struct MenuAlignmentTests {
    func expect(_ rect: CGRect?, _ edges: [CGFloat], line: Testing.SourceLocation = #_sourceLocation) {
        let actual = rect.map { [$0.minX, $0.minY, $0.maxX, $0.maxY] } ?? []
        #expect(
            actual.count == 4 && zip(actual, edges).allSatisfy { abs($0 - $1) < 1 }, "\(actual)", sourceLocation: line)
    }

    func expectGrey(_ pixel: Pixel, _ grey: Int, line: Testing.SourceLocation = #_sourceLocation) {
        #expect(abs(Int(pixel.green) - grey) <= 3, "\(pixel)", sourceLocation: line)
    }

    @Test func aPullDownFromABarButton() {
        let sports = ["Baseball", "Basketball", "Football", "Golf", "Hockey"].map { UIAction(title: $0) { _ in } }
        let harness = Harness {
            let page = UIViewController()
            page.view.backgroundColor = .white
            page.navigationItem.rightBarButtonItem = UIBarButtonItem(systemItem: .add, menu: UIMenu(children: sports))
            return UINavigationController(rootViewController: page)
        }
        harness.tap("Add")
        expect(harness.elements(.menu).first?.frame, [135, 98.33, 385, 318])
        expect(harness.ink(in: CGRect(x: 145, y: 108, width: 15, height: 30)), [152.67, 114.33, 160, 126.33])
        expect(harness.ink(in: CGRect(x: 145, y: 280, width: 17, height: 30)), [152.67, 290.33, 162, 302.33])
        expectGrey(harness.pixel(at: CGPoint(x: 300, y: 200)), 245)
        expectGrey(harness.pixel(at: CGPoint(x: 300, y: 186.1)), 181)
        for (x, grey) in [(132, 235), (96, 244), (48, 252)] {
            expectGrey(harness.pixel(at: CGPoint(x: x, y: 250)), grey)
        }
    }

    @Test func groupsAndACheckmarkOpeningUpward() throws {
        let bench = MenuBench()
        let harness = bench.harness
        let groups = [
            [bench.action("Find", state: .on), bench.action("Find & Replace")],
            [bench.action("Match Case"), bench.action("Whole Words")],
        ]
        bench.addButton(
            groups.map { UIMenu(options: .displayInline, children: $0) },
            frame: CGRect(x: 71, y: 782, width: 80, height: 30))
        harness.tap("Open")
        #expect(bench.rows == ["Whole Words", "Match Case", "Find & Replace", "Find"])
        expect(bench.panel?.frame, [71, 590.67, 321, 774])
        expect(try harness.element("Find & Replace").frame, [71, 686.33, 321, 730])
        expect(harness.ink(in: CGRect(x: 78, y: 738, width: 22, height: 28)), [83.67, 746.67, 95.67, 758.33])
        expect(harness.ink(in: CGRect(x: 100, y: 738, width: 12, height: 28)), [104.67, 746.33, 111.67, 758.33])
        expectGrey(harness.pixel(at: CGPoint(x: 280, y: 682)), 226)
    }

    @Test func atTheLargestTextSizeItWidensAndItsRowsWrap() throws {
        let bench = MenuBench(Configuration(textSize: .ax5))
        bench.addButton([bench.action("One", state: .on), bench.action("Add to Reading List")])
        bench.harness.tap("Open")
        #expect(bench.panel?.frame.width == 370)
        let row = try bench.harness.element("One").frame
        #expect(bench.harness.ink(in: CGRect(x: row.minX + 8, y: row.minY + 8, width: 54, height: 64)).width > 30)
        let short = row.height
        #expect(try short > 80 && bench.harness.element("Add to Reading List").frame.height > short + 50)
    }

    @Test func rightToLeftPutsTheTitleAtTheRight() throws {
        let bench = MenuBench(Configuration(locale: "ar"))
        bench.addButton([bench.action("One")])
        bench.harness.tap("Open")
        let row = try bench.harness.element("One").frame
        #expect(abs(bench.harness.ink(in: row.insetBy(dx: 8, dy: 8)).maxX - (row.maxX - 16)) < 2)
    }
}
