import TestSupport
import Testing
import UIKit

/// A screen with a navigation bar from which tests present, and a delegate that notes what it hears.
@MainActor
final class ModalStage: NSObject, UIPopoverPresentationControllerDelegate {
    let screen = UIViewController()
    let harness: Harness
    var notes: [String] = []
    var wrapsWhenAdapting = false
    var adaptation = UIModalPresentationStyle.automatic

    init(_ device: String = "ipad-11", appearance: Appearance = .light) {
        let configuration = Configuration(device: Device.named(device) ?? .iPhone16, appearance: appearance)
        harness = Harness(configuration) { [screen] in
            screen.view.backgroundColor = .systemBackground
            return UINavigationController(rootViewController: screen)
        }
    }

    var presented: UIViewController? { screen.presentedViewController }

    func frame(of role: Role) -> CGRect? { harness.elements(role).last?.frame }

    @discardableResult
    func addButton(
        _ title: String, at origin: CGPoint = CGPoint(x: 20, y: 120), to view: UIView? = nil,
        action: @escaping (UIButton) -> Void = { _ in }
    ) -> UIButton {
        let button = UIButton(type: .system)
        button.setTitle(title, for: .normal)
        button.frame = CGRect(origin: origin, size: CGSize(width: 100, height: 40))
        button.addAction(UIAction { [unowned button] _ in action(button) }, for: .primaryActionTriggered)
        (view ?? screen.view).addSubview(button)
        harness.settle()
        return button
    }

    /// Presents `content` by a tap on a new button, which is its source if it has a popover.
    func open(_ content: UIViewController, from origin: CGPoint = CGPoint(x: 100, y: 200)) {
        addButton("Open", at: origin) { [unowned self] button in
            content.popoverPresentationController?.sourceView = button
            content.presentationController?.delegate = self
            screen.present(content, animated: true)
        }
        harness.tap("Open")
    }

    func content(_ style: UIModalPresentationStyle = .popover, width: CGFloat = 200, height: CGFloat = 100)
        -> UIViewController
    {
        let controller = UIViewController()
        controller.modalPresentationStyle = style
        controller.preferredContentSize = CGSize(width: width, height: height)
        return controller
    }

    func alert(_ style: UIAlertController.Style, _ actions: [(String, UIAlertAction.Style)]) -> UIAlertController {
        let alert = UIAlertController(title: "Question", message: nil, preferredStyle: style)
        for (title, style) in actions {
            alert.addAction(UIAlertAction(title: title, style: style) { [unowned self] _ in notes.append(title) })
        }
        return alert
    }

    func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle { adaptation }

    func presentationController(
        _ controller: UIPresentationController,
        viewControllerForAdaptivePresentationStyle style: UIModalPresentationStyle
    ) -> UIViewController? {
        wrapsWhenAdapting ? UINavigationController(rootViewController: controller.presentedViewController) : nil
    }

    func presentationControllerDidDismiss(_ controller: UIPresentationController) { notes.append("dismissed") }
    func presentationControllerDidAttemptToDismiss(_ controller: UIPresentationController) { notes.append("attempted") }
}
