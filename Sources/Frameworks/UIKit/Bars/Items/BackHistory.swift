import QuartzCore

extension UINavigationBar {
    /// The screens before the one on show, nearest first, each of which goes back to its screen.
    var backHistory: UIMenu {
        let actions = (items ?? []).dropLast().reversed().map { item -> UIAction in
            let titles = [item.backBarButtonItem?.title, item.backButtonTitle, item.title].compactMap(\.self)
            let title = titles.first { !$0.allSatisfy(\.isWhitespace) } ?? BuiltInWord.back.text
            return UIAction(title: title) { [weak self] _ in self?.goBack(to: item) }
        }
        return UIMenu(children: actions)
    }

    private func goBack(to item: UINavigationItem) {
        guard let items, let index = items.firstIndex(of: item) else { return }
        if item === backItem {
            goBack()
        } else if let controller, let screen = controller.viewControllers.first(where: { $0.navigationItem === item }) {
            controller.popToViewController(screen, animated: true)
        } else {
            setItems(Array(items[...index]), animated: true)
        }
    }
}
