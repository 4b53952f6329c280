import UIKit

/// Goes back or forward when a finger pulls the page in from a side of the screen.
@MainActor final class HistorySwipes: NSObject, UIGestureRecognizerDelegate {
    /// A release counts as where the finger would be this many seconds on.
    private static let projectionTime: CGFloat = 0.2
    private static let returnDuration: TimeInterval = 0.25

    private unowned let view: WKWebView

    init(view: WKWebView) {
        self.view = view
        super.init()
        for edge in [UIRectEdge.left, .right] {
            let swipe = UIScreenEdgePanGestureRecognizer { [weak self] in self?.follow($0) }
            swipe.edges = edge
            swipe.delegate = self
            view.addGestureRecognizer(swipe)
        }
    }

    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        view.allowsBackForwardNavigationGestures && (goesBack(gestureRecognizer) ? view.canGoBack : view.canGoForward)
    }

    private func goesBack(_ recognizer: UIGestureRecognizer) -> Bool {
        (recognizer as? UIScreenEdgePanGestureRecognizer)?.edges == .left
    }

    private func follow(_ recognizer: UIGestureRecognizer) {
        guard let swipe = recognizer as? UIPanGestureRecognizer else { return }
        let direction: CGFloat = goesBack(swipe) ? 1 : -1
        let distance = max(swipe.translation(in: view).x * direction, 0)
        let projected = distance + swipe.velocity(in: view).x * direction * Self.projectionTime
        let content = view.content
        switch swipe.state {
        case .began, .changed:
            content.transform = CGAffineTransform(translationX: distance * direction, y: 0)
        case .ended where projected > view.bounds.width / 2:
            content.transform = .identity
            _ = goesBack(swipe) ? view.goBack() : view.goForward()
        default:
            UIView.animate(withDuration: Self.returnDuration) { content.transform = .identity }
        }
    }
}
