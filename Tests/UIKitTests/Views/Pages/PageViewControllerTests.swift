import TestSupport
import Testing

@testable import UIKit

@MainActor
@Suite(.serialized)
struct PageViewControllerTests {
    typealias Style = UIPageViewController.TransitionStyle
    nonisolated static let styles: [Style] = [.scroll, .pageCurl]

    private func shownPages(_ harness: Harness) -> [String] {
        harness.labels.filter { $0.hasPrefix("Page") }
    }

    @Test(arguments: styles, [UIPageViewController.NavigationOrientation.horizontal, .vertical])
    func swipesTurnPagesInOrderAndStopAtTheEnds(style: Style, orientation: UIPageViewController.NavigationOrientation) {
        let book = SampleBook(style, orientation)
        let harness = book.open()
        let (on, back): (Step.Direction, Step.Direction) = orientation == .horizontal ? (.left, .right) : (.up, .down)
        var seen: [Int?] = []
        for direction in [back, on, on, back, on, on, on, on] {
            harness.swipe(direction)
            seen.append(book.current)
        }
        #expect(seen == [0, 1, 2, 1, 2, 3, 4, 4])
        #expect(book.events.prefix(4) == ["to 1", "left 0", "to 2", "left 1"] && book.events.count == 12)
        #expect(shownPages(harness) == ["Page 4"] && book.pager.children.count == 1)
        #expect(
            book.pager.viewControllers?.first.map { $0.view.convert($0.view.bounds, to: nil) } == harness.window.bounds)
    }

    @Test(arguments: styles) func aShortDragIsAbandoned(style: Style) {
        let book = SampleBook(style)
        let harness = book.open()
        book.appearances = []
        harness.touchDown(at: CGPoint(x: 300, y: 400))
        harness.touchMove(to: CGPoint(x: 230, y: 400), seconds: 0.3)
        harness.wait(0.3)
        harness.touchUp()
        harness.settle()
        #expect(book.events == ["to 1", "kept 0"])
        #expect(book.appearances == ["1 will appear", "0 will appear", "1 did disappear", "0 did appear"])
        #expect(harness.pixel(at: CGPoint(x: 385, y: 400)) == SampleBook.colors[0])
    }

    @Test func scrollingFollowsTheFingerWithAGapBetweenPages() {
        let book = SampleBook(.scroll, options: [.interPageSpacing: 20])
        let harness = book.open()
        book.pager.view.backgroundColor = .black
        harness.touchDown(at: CGPoint(x: 300, y: 400))
        harness.touchMove(to: CGPoint(x: 190, y: 400), seconds: 0.3)
        harness.wait(0.05)
        let edge = harness.window.bounds.width - 100
        let colors = [-1, 1, 19, 21].map { harness.pixel(at: CGPoint(x: edge + $0, y: 400)) }
        let black = Pixel(red: 0, green: 0, blue: 0)
        #expect(colors == [SampleBook.colors[0], black, black, SampleBook.colors[1]])
    }

    @Test(arguments: [100, 200] as [CGFloat]) func theCurledEdgeFollowsTheFinger(pull: CGFloat) {
        let book = SampleBook(.pageCurl)
        let harness = book.open()
        let (width, y) = (harness.window.bounds.width, harness.window.bounds.midY)
        harness.touchDown(at: CGPoint(x: 380, y: y))
        harness.touchMove(to: CGPoint(x: 370 - pull, y: y), seconds: 0.3)
        func pixel(_ x: CGFloat) -> Pixel { harness.pixel(at: CGPoint(x: x, y: y)) }
        let (shadedFront, back) = (pixel(width - pull - 2), pixel(width - pull + 2))
        #expect(pixel(20) == SampleBook.colors[0])
        #expect(shadedFront.green == 0 && (150..<220).contains(shadedFront.red))
        #expect(back.red > 230 && (190..<235).contains(back.green))
        let uncovered = stride(from: width - pull, to: width, by: 4).map(pixel).filter { $0.red == 0 }.map(\.green)
        #expect(uncovered == uncovered.sorted() && uncovered.first.map { $0 < 180 } == true && uncovered.last == 255)
    }

    @Test func aTapAtAnEdgeCurlsAPageAndOneInTheMiddleDoesNot() {
        let book = SampleBook(.pageCurl)
        let harness = book.open(at: 2)
        var seen: [Int?] = []
        for x in [380, 200, 10] as [CGFloat] {
            harness.tap(at: CGPoint(x: x, y: 400))
            seen.append(book.current)
        }
        #expect(seen == [3, 3, 2])
    }

    @Test(arguments: styles) func keysAndSwipesRunRightToLeft(style: Style) {
        let book = SampleBook(style)
        let harness = book.open(at: 0, Configuration(locale: "ar"))
        harness.key(.right)
        #expect(book.current == 0)
        harness.swipe(.right)
        harness.key(.left)
        #expect(book.current == 2)
    }

    @Test(arguments: styles) func aPageThatScrollsTheOtherWaySharesTheDrags(style: Style) {
        let book = SampleBook(style)
        let harness = book.open()
        let list = UIScrollView(frame: harness.window.bounds)
        list.contentSize = CGSize(width: 100, height: 5000)
        book.pager.viewControllers?.first?.view.addSubview(list)
        harness.drag(from: CGPoint(x: 200, y: 600), to: CGPoint(x: 200, y: 300))
        #expect(list.contentOffset.y > 200 && book.current == 0)
        harness.drag(from: CGPoint(x: 350, y: 400), to: CGPoint(x: 50, y: 400))
        #expect(book.current == 1)
    }

    @Test(arguments: styles) func codeJumpsToAnyPage(style: Style) {
        let book = SampleBook(style)
        let harness = book.open()
        var results: [Bool] = []
        book.pager.setViewControllers([book.page(4)], direction: .forward, animated: true) { results.append($0) }
        harness.wait(0.2)
        #expect(results.isEmpty && book.current == 4)
        #expect(harness.pixel(at: CGPoint(x: 2, y: 400)) == SampleBook.colors[0])
        book.pager.setViewControllers([book.page(2)], direction: .reverse, animated: true) { results.append($0) }
        harness.settle()
        #expect(results == [false, true] && shownPages(harness) == ["Page 2"] && book.events.isEmpty)
        harness.swipe(.left)
        #expect(book.current == 3)
    }

    @Test(arguments: styles) func withoutADataSourceOnlyCodeTurnsPages(style: Style) {
        let book = SampleBook(style)
        let harness = book.open()
        book.pager.dataSource = nil
        harness.swipe(.left)
        #expect(book.current == 0)
        book.pager.setViewControllers([book.page(1)], direction: .forward, animated: true)
        harness.settle()
        #expect(shownPages(harness) == ["Page 1"])
    }

    @Test(arguments: styles) func rotationKeepsThePageAndItsSafeArea(style: Style) throws {
        let book = SampleBook(style)
        let harness = book.open(at: 2)
        harness.rotate(.landscape)
        harness.swipe(.left)
        let page = try #require(book.pager.viewControllers?.first?.view)
        #expect(book.current == 3 && page.convert(page.bounds, to: nil) == harness.window.bounds)
        #expect(page.safeAreaInsets == harness.window.safeAreaInsets)
    }

    @Test func itsPageControlAnimatesATapAndShowsAScrubAtOnce() throws {
        let book = SampleBook(.scroll, hasPageControl: true)
        let harness = book.open()
        harness.swipe(.left)
        let control = try #require(harness.elements(.pageControl).first)
        #expect(control.value == "page 2 of 5")
        let y = control.frame.midY
        harness.tap(at: CGPoint(x: 350, y: y), settles: false)
        harness.wait(0.15)
        #expect([2, 390].map { harness.pixel(at: CGPoint(x: $0, y: 400)) } == Array(SampleBook.colors[1...2]))
        harness.settle()
        #expect(book.current == 2)
        harness.touchDown(at: CGPoint(x: control.frame.midX, y: y))
        harness.wait(0.2)
        harness.touchMove(to: CGPoint(x: 350, y: y))
        #expect(shownPages(harness) == ["Page 4"])
        harness.touchMove(to: CGPoint(x: 20, y: y))
        #expect(shownPages(harness) == ["Page 0"])
    }
}
