import UIKit

extension Measure {
    /// Both controls have room for five indicators, so that both rows scroll on every frame.
    static let longPageControl: Measure = Measure(
        name: "a frame of a page control of 10,000 pages, over one of 10", target: 1.5, unit: "times"
    ) {
        try pageControlCost(pages: 10_000) / pageControlCost(pages: 10)
    }

    /// All of a frame, the first included: the touch, the warp and compositing.
    static let pageCurl: Measure = Measure(name: "a frame of a page curl at 2x", target: 1000 / 60) {
        let book = Book()
        let pager = UIPageViewController(transitionStyle: .pageCurl, navigationOrientation: .horizontal)
        pager.dataSource = book
        pager.setViewControllers([book.page()], direction: .forward, animated: false)
        show(pager)
        let compositor = Compositor(root: UIScreen.main.rootLayer, scale: 2)
        compositor.render()
        let steps = 120
        var changedFrames = 0
        UIApplication.shared.deliver(.touch(TouchInput(phase: .began, location: CGPoint(x: 385, y: 780))))
        let total = Stopwatch.processorTime {
            for step in 1...steps {
                let location = CGPoint(x: 373 - 3 * step, y: 780 - step)
                UIApplication.shared.deliver(.touch(TouchInput(phase: .moved, location: location)))
                FrameLoop.runFrame()
                changedFrames += compositor.render().isEmpty ? 0 : 1
            }
        }
        guard changedFrames == steps, pager.dataSource === book else {
            throw MeasureFailure(description: "the page did not follow the finger on every frame")
        }
        return total / Double(steps)
    }

    private static func pageControlCost(pages: Int) throws -> Double {
        let controller = UIViewController()
        let control = UIPageControl()
        control.numberOfPages = pages
        control.frame = CGRect(origin: CGPoint(x: 50, y: 400), size: control.size(forNumberOfPages: 5))
        controller.view.addSubview(control)
        show(controller)
        let compositor = Compositor(root: UIScreen.main.rootLayer, scale: 2)
        compositor.render()
        let frames = 1000
        var changedFrames = 0
        let total = Stopwatch.processorTime {
            for frame in 1...frames {
                // Back and forth over the six pages in the middle.
                control.currentPage = pages / 2 - 3 + abs(frame % 10 - 5)
                MainLoop.advance(by: MainLoop.frameInterval)
                changedFrames += compositor.render().isEmpty ? 0 : 1
            }
        }
        guard changedFrames > frames / 2 else { throw MeasureFailure(description: "the indicators did not change") }
        return total
    }
}

/// Endless pages of print.
private final class Book: NSObject, UIPageViewControllerDataSource {
    func page() -> UIViewController {
        let page = UIViewController()
        let label = UILabel(frame: page.view.bounds.insetBy(dx: 20, dy: 60))
        label.numberOfLines = 0
        label.text = String(repeating: "A page of print, to be seen through the paper. ", count: 30)
        page.view.backgroundColor = .white
        page.view.addSubview(label)
        return page
    }

    func pageViewController(_ pager: UIPageViewController, viewControllerBefore other: UIViewController)
        -> UIViewController?
    {
        page()
    }

    func pageViewController(_ pager: UIPageViewController, viewControllerAfter other: UIViewController)
        -> UIViewController?
    {
        page()
    }
}
