import QuartzCore

/// Lists the tabs that did not fit in the bar.
final class MoreListController: UIViewController {
    var onChoice: (UIViewController) -> Void = { _ in }
    var onReturn: () -> Void = {}
    var rows: [(tab: UIViewController, item: UITabBarItem)] = []

    override func viewDidAppear(_ animated: Bool) {
        Unsupported.warn("UITabBarController.moreNavigationController")
        onReturn()
    }
}
