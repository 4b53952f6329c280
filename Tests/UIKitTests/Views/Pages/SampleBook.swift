import TestSupport

@testable import UIKit

/// Five pages (red, green, blue, red, green) in a page view controller, and a record of what happens to them.
@MainActor final class SampleBook: NSObject, UIPageViewControllerDataSource, UIPageViewControllerDelegate {
    static let colors: [Pixel] = [
        Pixel(red: 255, green: 0, blue: 0), Pixel(red: 0, green: 255, blue: 0), Pixel(red: 0, green: 0, blue: 255),
    ]

    final class Page: UIViewController {
        var number = 0
        var report: (String) -> Void = { _ in }

        override func viewDidLoad() {
            view.backgroundColor = [UIColor.red, .green, .blue][number % 3]
            let label = UILabel(frame: CGRect(x: 100, y: 100, width: 200, height: 30))
            label.text = "Page \(number)"
            view.addSubview(label)
        }

        override func viewWillAppear(_ animated: Bool) { report("\(number) will appear") }
        override func viewDidAppear(_ animated: Bool) { report("\(number) did appear") }
        override func viewDidDisappear(_ animated: Bool) { report("\(number) did disappear") }
    }

    let pager: UIPageViewController
    let hasPageControl: Bool
    var events: [String] = []
    var appearances: [String] = []

    init(
        _ style: UIPageViewController.TransitionStyle,
        _ orientation: UIPageViewController.NavigationOrientation = .horizontal,
        options: [UIPageViewController.OptionsKey: Any]? = nil, hasPageControl: Bool = false
    ) {
        pager = UIPageViewController(transitionStyle: style, navigationOrientation: orientation, options: options)
        self.hasPageControl = hasPageControl
    }

    var current: Int? { (pager.viewControllers?.first as? Page)?.number }

    func open(at number: Int = 0, _ configuration: Configuration = Configuration()) -> Harness {
        Harness(configuration) {
            pager.dataSource = self
            pager.delegate = self
            pager.setViewControllers([page(number)], direction: .forward, animated: false)
            return pager
        }
    }

    func page(_ number: Int) -> Page {
        let page = Page()
        page.number = number
        page.report = { [weak self] in self?.appearances.append($0) }
        return page
    }

    private func page(_ step: Int, from controller: UIViewController) -> Page? {
        ((controller as? Page)?.number).flatMap { (0..<5).contains($0 + step) ? page($0 + step) : nil }
    }

    func pageViewController(_ pager: UIPageViewController, viewControllerBefore other: UIViewController)
        -> UIViewController?
    {
        page(-1, from: other)
    }

    func pageViewController(_ pager: UIPageViewController, viewControllerAfter other: UIViewController)
        -> UIViewController?
    {
        page(1, from: other)
    }

    func presentationCount(for pageViewController: UIPageViewController) -> Int { hasPageControl ? 5 : 0 }
    func presentationIndex(for pageViewController: UIPageViewController) -> Int { current ?? 0 }

    func pageViewController(_ pager: UIPageViewController, willTransitionTo pending: [UIViewController]) {
        events.append("to \((pending[0] as? Page)?.number ?? -1)")
    }

    func pageViewController(
        _ pager: UIPageViewController, didFinishAnimating finished: Bool, previousViewControllers: [UIViewController],
        transitionCompleted completed: Bool
    ) {
        events.append("\(completed ? "left" : "kept") \((previousViewControllers[0] as? Page)?.number ?? -1)")
    }
}
