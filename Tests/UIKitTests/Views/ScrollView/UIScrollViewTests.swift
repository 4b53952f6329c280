import TestSupport
import Testing

@testable import UIKit

@MainActor private final class ScrollScreen: UIViewController, UIScrollViewDelegate {
    let scrollView = UIScrollView()
    let content = UIView()
    var events: [String] = []
    var target: CGFloat?

    convenience init(size: CGSize, configure: (UIScrollView) -> Void) {
        self.init(nibName: nil, bundle: nil)
        content.frame.size = size
        scrollView.contentSize = size
        scrollView.addSubview(content)
        scrollView.delegate = self
        configure(scrollView)
    }

    override func loadView() { view = scrollView }
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { events.append("drag") }
    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) { events.append("coast") }
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { events.append("rest") }
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) { events.append("arrived") }
    func scrollViewDidScrollToTop(_ scrollView: UIScrollView) { events.append("top") }
    func viewForZooming(in scrollView: UIScrollView) -> UIView? { content }

    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
        events.append("release \(decelerate)")
    }

    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
        if let target { targetContentOffset.pointee.y = target }
    }
}

@MainActor private final class TouchRecorder: UIView {
    var phases: [String] = []

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { phases.append("began") }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { phases.append("ended") }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { phases.append("cancelled") }
}

@MainActor struct UIScrollViewTests {
    private let middle = CGPoint(x: 200, y: 500)
    private let above = CGPoint(x: 200, y: 300)

    private func show(
        _ size: CGSize = CGSize(width: 393, height: 50_000), configure: (UIScrollView) -> Void = { _ in }
    ) -> (Harness, ScrollScreen, UIScrollView) {
        let screen = ScrollScreen(size: size, configure: configure)
        return (Harness { screen }, screen, screen.scrollView)
    }

    @Test func contentFollowsTheFingerAfterTenPoints() {
        let (harness, screen, view) = show()
        harness.touchDown(at: middle)
        harness.touchMove(to: above, seconds: 0.5)
        #expect(view.contentOffset == CGPoint(x: 0, y: 131))
        #expect(view.isDragging && view.isTracking)
        harness.wait(0.3)
        harness.touchUp()
        harness.settle()
        #expect(view.contentOffset.y == 131)
        #expect(screen.events == ["drag", "release false"])
    }

    @Test func aFlingCoastsOnDevicePixels() {
        let (harness, screen, view) = show()
        harness.drag(from: middle, to: above, seconds: 0.2, settles: false)
        let start = view.contentOffset.y
        for _ in 0..<10 {
            harness.wait(1.0 / 60)
            #expect(abs(view.contentOffset.y * 3 - (view.contentOffset.y * 3).rounded()) < 0.0001)
        }
        harness.settle()
        #expect(abs(view.contentOffset.y - start - 0.499 * 990) < 10)
        #expect(screen.events == ["drag", "release true", "coast", "rest"])
    }

    @Test func theDelegateCanChooseWhereAFlingEnds() {
        let (harness, screen, view) = show()
        screen.target = 400
        harness.drag(from: middle, to: above, seconds: 0.2)
        #expect(view.contentOffset.y == 400)
    }

    @Test func pullingPastTheTopStretchesAndSpringsBack() {
        let (harness, _, view) = show()
        harness.touchDown(at: above)
        harness.touchMove(to: middle, seconds: 0.5)
        #expect(abs(view.contentOffset.y + 59 + 93.1) < 0.5)
        harness.touchUp()
        harness.settle()
        #expect(view.contentOffset.y == -59)
    }

    @Test func aTouchCatchesAFlingWithoutReachingTheContent() {
        let recorder = TouchRecorder(frame: CGRect(x: 0, y: 0, width: 393, height: 50_000))
        let (harness, _, view) = show { $0.addSubview(recorder) }
        harness.drag(from: middle, to: above, seconds: 0.1, settles: false)
        harness.wait(0.1)
        harness.touchDown(at: middle)
        let caught = view.contentOffset
        harness.wait(0.5)
        harness.touchUp()
        harness.settle()
        #expect(view.contentOffset == caught)
        #expect(recorder.phases.isEmpty)
    }

    @Test func aSecondFlingAddsToTheFirst() {
        let (harness, _, view) = show()
        harness.drag(from: middle, to: above, seconds: 0.1, settles: false)
        let first = view.scroller.velocity.y
        harness.wait(0.05)
        harness.drag(from: middle, to: above, seconds: 0.1, settles: false)
        #expect(view.scroller.velocity.y > first * 1.5)
    }

    @Test func contentTouchesAreDelayedAndThenCancelledByADrag() {
        let recorder = TouchRecorder(frame: CGRect(x: 0, y: 0, width: 393, height: 2000))
        let (harness, _, _) = show { $0.addSubview(recorder) }
        harness.touchDown(at: middle)
        harness.wait(0.1)
        #expect(recorder.phases.isEmpty)
        harness.wait(0.1)
        #expect(recorder.phases == ["began"])
        harness.touchMove(to: above, seconds: 0.2)
        harness.touchUp()
        #expect(recorder.phases == ["began", "cancelled"])
    }

    @Test func contentThatMayNotBeCancelledKeepsItsTouch() {
        let recorder = TouchRecorder(frame: CGRect(x: 0, y: 0, width: 393, height: 2000))
        let (harness, _, view) = show { $0.addSubview(recorder) }
        view.delaysContentTouches = false
        view.canCancelContentTouches = false
        harness.drag(from: middle, to: above)
        #expect(recorder.phases == ["began", "ended"])
        #expect(view.isAtTop)
    }

    @Test func theWheelScrollsWithinTheLimits() {
        let (harness, _, view) = show()
        UIApplication.shared.deliver(.wheel(at: middle, delta: CGSize(width: 0, height: 120)))
        #expect(view.contentOffset.y == 61)
        UIApplication.shared.deliver(.wheel(at: middle, delta: CGSize(width: 0, height: -500)))
        harness.settle()
        #expect(view.contentOffset.y == -59)
    }

    @Test func keysScrollByLineByPageAndToTheEnds() {
        let (harness, _, view) = show()
        harness.key(.down)
        #expect(view.contentOffset.y == -15)
        harness.key(.pageDown)
        #expect(view.contentOffset.y == 700)
        harness.key(.end)
        #expect(view.bounds.maxY == 50_034)
        harness.key(.home)
        #expect(view.isAtTop)
    }

    @Test func indicatorsShowOnlyDuringInteractionAndCanBeTurnedOff() throws {
        let (harness, _, view) = show(CGSize(width: 2000, height: 50_000)) { $0.showsHorizontalScrollIndicator = false }
        #expect(view.indicators.bars.isEmpty)
        harness.touchDown(at: middle)
        harness.touchMove(to: above, seconds: 0.2)
        let bar = try #require(view.indicators.bars[.vertical])
        let frame = bar.convert(bar.bounds, to: nil)
        #expect(bar.alpha == 1 && frame.minX == 387 && frame.size == CGSize(width: 3, height: 36) && frame.minY > 62)
        #expect(view.indicators.bars[.horizontal] == nil)
        harness.touchUp()
        harness.settle()
        harness.wait(1.5)
        #expect(bar.alpha == 0)
    }

    @Test func pagingTurnsOnePageAtATime() {
        let (harness, _, view) = show(CGSize(width: 393 * 5, height: 500)) { $0.isPagingEnabled = true }
        harness.drag(from: CGPoint(x: 350, y: 300), to: CGPoint(x: 50, y: 300), seconds: 0.05)
        #expect(view.contentOffset.x == 393)
        harness.drag(from: CGPoint(x: 350, y: 300), to: CGPoint(x: 250, y: 300), seconds: 2)
        #expect(view.contentOffset.x == 393)
        harness.drag(from: CGPoint(x: 100, y: 300), to: CGPoint(x: 350, y: 300), seconds: 3)
        #expect(view.contentOffset.x == 0)
    }

    @Test func pinchingZoomsAboutTheFingersBetweenTheLimits() {
        let (harness, screen, view) = show(CGSize(width: 393, height: 852)) {
            $0.maximumZoomScale = 3
            $0.contentInsetAdjustmentBehavior = .never
        }
        let center = CGPoint(x: 196.5, y: 426)
        harness.pinch(2)
        #expect(view.zoomScale > 1.5 && view.zoomScale <= 2.01)
        #expect(abs(view.contentSize.width - 393 * view.zoomScale) < 0.01)
        let held = screen.content.convert(center, to: nil)
        #expect(abs(held.x - center.x) < 10 && abs(held.y - center.y) < 10)
        harness.pinch(4)
        #expect(view.zoomScale == 3)
        harness.pinch(0.1)
        #expect(view.zoomScale == 1 && view.contentOffset == .zero)
    }

    @Test func aDoubleTapZoomsInAndOut() {
        let (harness, _, view) = show(CGSize(width: 393, height: 852)) { $0.maximumZoomScale = 3 }
        harness.doubleTap(at: middle)
        #expect(view.zoomScale == 3)
        harness.wait(1)
        harness.doubleTap(at: middle)
        #expect(view.zoomScale == 1)
    }

    @Test func insetsFollowTheSafeAreaAndOnlyTheTopSticks() {
        let (harness, screen, view) = show(CGSize(width: 393, height: 1000))
        #expect(view.adjustedContentInset == UIEdgeInsets(top: 59, left: 0, bottom: 34, right: 0))
        screen.additionalSafeAreaInsets = UIEdgeInsets(top: 41, left: 0, bottom: 266, right: 0)
        harness.settle()
        #expect(view.contentOffset.y == -100)
        harness.swipe(.up)
        #expect(view.contentOffset.y == 448)
        screen.additionalSafeAreaInsets.top = 0
        harness.settle()
        #expect(view.contentOffset.y == 448)
    }

    @Test func nestedViewsEachTakeTheirOwnDirection() {
        let inner = UIScrollView(frame: CGRect(x: 0, y: 0, width: 393, height: 3000))
        inner.contentSize = CGSize(width: 5000, height: 3000)
        let (harness, _, outer) = show { $0.addSubview(inner) }
        harness.drag(from: middle, to: CGPoint(x: 50, y: 470))
        #expect(inner.contentOffset.x > 100 && outer.isAtTop)
        let sideways = inner.contentOffset
        harness.drag(from: middle, to: CGPoint(x: 170, y: 300))
        #expect(inner.contentOffset == sideways && outer.contentOffset.y > 100)
    }

    @Test func scrollingOnRequestAnimatesAndReports() {
        let (harness, screen, view) = show()
        view.setContentOffset(CGPoint(x: 0, y: 1000), animated: true)
        harness.wait(0.15)
        #expect((200...800).contains(view.contentOffset.y))
        harness.settle()
        #expect(view.contentOffset.y == 1000)
        UIScrollView.scrollMainViewToTop(in: harness.window)
        harness.settle()
        #expect(view.isAtTop && screen.events == ["arrived", "top"])
    }

    @Test func pullingRefreshesOnceAndHoldsTheSpinnerInView() {
        let control = UIRefreshControl()
        var refreshes = 0
        control.addAction(UIAction { _ in refreshes += 1 }, for: .valueChanged)
        let (harness, _, view) = show { $0.refreshControl = control }
        harness.drag(from: above, to: CGPoint(x: 200, y: 380), seconds: 1)
        #expect(refreshes == 0 && view.contentOffset.y == -59)
        harness.drag(from: above, to: CGPoint(x: 200, y: 700), seconds: 1)
        #expect(refreshes == 1 && view.contentOffset.y == -119)
        #expect(harness.elements(.activityIndicator).first?.frame.minY == 59)
        control.endRefreshing()
        harness.wait(0.05)
        #expect((-118 ... -60).contains(view.contentOffset.y))
        harness.settle()
        #expect(view.contentOffset.y == -59 && harness.elements(.activityIndicator).isEmpty)
    }
}
