import TestSupport
import Testing

@testable import UIKit

@MainActor
@Suite(.serialized)
struct PageControlTests {
    /// A control across the screen whose centre is at (201, 200).
    @MainActor final class Stage {
        let control = UIPageControl()
        let harness: Harness
        var changes: [(page: Int, state: UIPageControl.InteractionState)] = []

        init(pages: Int, current: Int = 0, locale: String = "en_US") {
            control.numberOfPages = pages
            control.currentPage = current
            control.pageIndicatorTintColor = .gray
            control.currentPageIndicatorTintColor = .black
            control.frame = CGRect(x: 51, y: 180, width: 300, height: 40)
            harness = Harness(Configuration(locale: locale)) { [control] in
                let controller = UIViewController()
                controller.view.backgroundColor = .white
                controller.view.addSubview(control)
                return controller
            }
            control.addAction(
                UIAction { [unowned self] _ in changes.append((control.currentPage, control.interactionState)) },
                for: .valueChanged)
        }

        func frame(of page: Int) throws -> CGRect {
            let indicator = try #require(control.row.indicators[page])
            return indicator.convert(indicator.bounds, to: nil)
        }

        func centre(of page: Int) throws -> CGPoint {
            try CGPoint(x: frame(of: page).midX, y: 200)
        }
    }

    @Test func linesUpWithIOS() throws {
        let stage = Stage(pages: 3, current: 1)
        for (page, centre) in [183.5, 201, 218.8].enumerated() {
            #expect(try abs(stage.frame(of: page).midX - centre) < 0.4)
            #expect(try abs(stage.frame(of: page).width - 7.67) < 0.1)
        }
        #expect(abs(stage.control.intrinsicContentSize.width - 73) < 0.4)
        #expect(abs(stage.control.intrinsicContentSize.height - 25.67) < 0.1)
        #expect(try stage.harness.pixel(at: stage.centre(of: 1)).red == 0)
        #expect(try (120...135).contains(stage.harness.pixel(at: stage.centre(of: 2)).red))
        #expect(stage.harness.elements(.pageControl).map(\.value) == ["page 2 of 3"])
    }

    @Test func aLongRowShrinksAtItsEndsAndScrolls() throws {
        let stage = Stage(pages: 10_000)
        let count = stage.control.row.indicators.count
        #expect(count == 15)
        #expect(try stage.frame(of: 0).width > 7 && stage.frame(of: count - 1).width < 4)
        for _ in 0..<20 {
            stage.harness.tap(at: CGPoint(x: 345, y: 200))
        }
        #expect(stage.control.row.range.pages == 8..<23)
        #expect(try stage.frame(of: 8).width < stage.frame(of: 9).width && stage.frame(of: 9).width < 7)
        #expect(try stage.frame(of: 20).width > 7 && stage.frame(of: 22).width < 4)
        #expect(stage.control.row.subviews.count == count + 1)
    }

    @Test func aTapMovesOnePageAndAPointerPicksOne() throws {
        let stage = Stage(pages: 7, current: 3)
        stage.harness.tap(at: try stage.centre(of: 6))
        stage.harness.tap(at: try stage.centre(of: 4))
        stage.harness.tap(at: CGPoint(x: 60, y: 200))
        #expect(stage.changes.map(\.page) == [4, 3])
        for phase in [TouchInput.Phase.began, .ended] {
            let click = TouchInput(phase: phase, location: try stage.centre(of: 0), isPointer: true)
            UIApplication.shared.deliver(.touch(click))
        }
        #expect(stage.control.currentPage == 0)
        #expect(stage.changes.allSatisfy { $0.state == .discrete } && stage.control.interactionState == .none)
    }

    @Test func aDragScrubs() throws {
        let stage = Stage(pages: 7)
        stage.harness.drag(from: try stage.centre(of: 0), to: try stage.centre(of: 4), seconds: 0.5)
        #expect(stage.changes.map(\.page) == [1, 2, 3, 4])
        #expect(stage.changes.allSatisfy { $0.state == .continuous })
    }

    @Test(arguments: [7, 10_000, 1_000_000_000]) func aScrubPastAnEndReachesIt(pages: Int) {
        let stage = Stage(pages: pages, current: 3)
        stage.harness.touchDown(at: CGPoint(x: 201, y: 200))
        stage.harness.touchMove(to: CGPoint(x: 385, y: 200), seconds: 0.2)
        #expect(stage.control.currentPage == pages - 1)
        stage.harness.touchMove(to: CGPoint(x: 10, y: 200), seconds: 0.2)
        #expect(stage.control.currentPage == 0)
        stage.harness.touchUp()
    }

    @Test func scrubbingCanBeTurnedOff() throws {
        let stage = Stage(pages: 7)
        stage.control.allowsContinuousInteraction = false
        stage.harness.drag(from: try stage.centre(of: 0), to: try stage.centre(of: 4))
        #expect(stage.changes.isEmpty)
    }

    @Test(arguments: [
        (UIPageControl.BackgroundStyle.automatic, [false, true, false]), (.prominent, [true, true, true]),
        (.minimal, [false, false, false]),
    ])
    func theBackgroundFollowsItsStyle(style: UIPageControl.BackgroundStyle, expected: [Bool]) throws {
        let stage = Stage(pages: 3)
        func isShown() -> Bool {
            stage.harness.wait(0.5)
            return stage.harness.pixel(at: CGPoint(x: 201, y: 191)).red < 252
        }
        stage.control.backgroundStyle = style
        let before = isShown()
        stage.harness.touchDown(at: try stage.centre(of: 0))
        stage.harness.touchMove(to: try stage.centre(of: 2))
        let during = isShown()
        stage.harness.touchUp()
        #expect([before, during, isShown()] == expected)
    }

    @Test func customImagesTakeTheIndicatorColours() throws {
        let stage = Stage(pages: 3)
        func red(width: CGFloat) -> UIImage {
            UIGraphicsImageRenderer(size: CGSize(width: width, height: 10)).image {
                UIColor.red.setFill()
                $0.fill(CGRect(x: 0, y: 0, width: width, height: 10))
            }
        }
        stage.control.preferredIndicatorImage = red(width: 10)
        stage.control.setIndicatorImage(red(width: 20), forPage: 1)
        stage.harness.tap(at: CGPoint(x: 340, y: 200))
        #expect(try [0, 1, 2].map { try stage.frame(of: $0).width.rounded() } == [10, 20, 10])
        #expect(try stage.harness.pixel(at: stage.centre(of: 1)) == Pixel(red: 0, green: 0, blue: 0))
        let other = try stage.harness.pixel(at: stage.centre(of: 0))
        #expect(other.red == other.blue && (120...135).contains(other.red))
    }

    @Test func pagesOutOfRangeAreClamped() {
        let stage = Stage(pages: 5, current: 99)
        #expect(stage.control.currentPage == 4)
        stage.control.numberOfPages = 2
        #expect(stage.control.currentPage == 1)
        stage.control.currentPage = -3
        #expect(stage.control.currentPage == 0)
        stage.control.numberOfPages = -1
        stage.harness.tap(at: CGPoint(x: 340, y: 200))
        #expect(stage.control.numberOfPages == 0 && stage.changes.isEmpty)
        #expect(stage.harness.elements(.pageControl).isEmpty)
    }

    @Test func runsRightToLeftAndTakesArrowKeys() throws {
        let stage = Stage(pages: 3, locale: "ar")
        #expect(try stage.frame(of: 0).midX > stage.frame(of: 2).midX)
        stage.harness.tap(at: CGPoint(x: 60, y: 200))
        stage.control.becomeFirstResponder()
        stage.harness.key(.left)
        stage.harness.key(.right)
        #expect(stage.changes.map(\.page) == [1, 2, 1])
    }
}
