import TestSupport
import UIKit

/// A white screen on which to open menus, with a record of what was chosen.
@MainActor
final class MenuBench {
    let harness: Harness
    var chosen: [String] = []

    init(_ configuration: Configuration = .init()) {
        harness = Harness(configuration) { UIViewController() }
        harness.root.view.backgroundColor = .systemBackground
    }

    var panel: Element? { harness.elements(.menu).first }
    var rows: [String] { panel == nil ? [] : harness.elements(.button).compactMap(\.label) }
    var checked: [String] { harness.elements(.button).filter { $0.traits.contains(.selected) }.compactMap(\.label) }

    func action(_ title: String, _ attributes: UIAction.Attributes = [], state: UIAction.State = .off) -> UIAction {
        UIAction(title: title, attributes: attributes, state: state) { [weak self] in self?.chosen.append($0.title) }
    }

    @discardableResult
    func addButton(
        _ children: [UIMenuElement], title: String = "", frame: CGRect = CGRect(x: 20, y: 100, width: 140, height: 34)
    ) -> UIButton {
        let button = UIButton(configuration: .gray())
        button.setTitle("Open", for: .normal)
        button.menu = UIMenu(title: title, children: children)
        button.showsMenuAsPrimaryAction = true
        button.frame = frame
        harness.root.view.addSubview(button)
        harness.settle()
        return button
    }

    func middle(of label: String) throws -> CGPoint {
        let frame = try harness.element(label).frame
        return CGPoint(x: frame.midX, y: frame.midY)
    }
}
