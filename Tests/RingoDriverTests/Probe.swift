import RingoDriver
import TestSupport
import UIKit

/// A stand-in for a component: it describes itself as told, and counts the taps that it gets.
final class Probe: UIControl, ElementDescribing {
    private let role: Role
    private let label: String?
    var isModal = false
    private(set) var taps = 0

    init(_ role: Role, _ label: String? = nil, y: CGFloat = 100, height: CGFloat = 44, holding views: [UIView] = []) {
        self.role = role
        self.label = label
        super.init(frame: CGRect(x: 0, y: y, width: 300, height: height))
        isUserInteractionEnabled = role != .text
        addAction(UIAction { [unowned self] _ in taps += 1 }, for: .touchUpInside)
        views.forEach(addSubview)
    }

    required init?(coder: NSCoder) { nil }

    func describe(_ element: inout Element) {
        element.role = role
        element.label = label
        element.isLeaf = role == .button || role == .cell
        element.isModal = isModal
    }
}

extension Harness {
    convenience init(showing views: UIView...) {
        self.init {
            let controller = UIViewController()
            views.forEach(controller.view.addSubview)
            return controller
        }
    }

    /// The app's own elements.
    var content: [Element] { screen.root.children.filter { $0.role != .statusBar } }
    var contentLabels: [String] { content.flatMap(\.flattened).compactMap(\.label) }

    func failure(of step: Step) -> String? {
        do {
            try driver.perform(step)
            return nil
        } catch {
            return error.message
        }
    }
}
